package glassroom.files.export;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** An animation that loops, written a frame at a time. */
final class Gif implements Closeable {
    private static final String METADATA = "javax_imageio_gif_image_1.0";

    /** The extension that browsers read as "repeat", with a count of zero for no end. */
    private static final byte[] FOR_EVER = {1, 0, 0};

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageWriteParam plain = writer.getDefaultWriteParam();
    private final ImageOutputStream stream;

    /** Compressing a frame takes about as long as painting the next, so the two go side by side. */
    private final ExecutorService compressor = Executors.newSingleThreadExecutor();

    private Future<?> lastFrame = CompletableFuture.allOf();
    private @Nullable BufferedImage previous;

    Gif(OutputStream out) throws IOException {
        stream = new MemoryCacheImageOutputStream(out);
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    void add(BufferedImage frame, int millis) throws IOException {
        GifDelta patch = GifDelta.between(previous, frame);
        awaitLastFrame();
        IIOImage image = new IIOImage(patch.image(), null, metadata(patch, millis));
        lastFrame = compressor.submit(() -> {
            writer.writeToSequence(image, plain);
            stream.flush();
            return image;
        });
        previous = frame;
    }

    /** Ends the file, which is not worth doing after a failure. */
    void finish() throws IOException {
        awaitLastFrame();
        writer.endWriteSequence();
        stream.close();
    }

    @Override
    public void close() {
        compressor.shutdown();
    }

    private void awaitLastFrame() throws IOException {
        try {
            lastFrame.get();
        } catch (ExecutionException e) {
            // As it is, so that a full disk and a lack of memory each get their own advice.
            throw ExceptionUtils.asRuntimeException(ExceptionUtils.getRootCause(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private IIOMetadata metadata(GifDelta patch, int millis) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition", patch.left(),
                        "imageTopPosition", patch.top(),
                        "imageWidth", patch.image().getWidth(),
                        "imageHeight", patch.image().getHeight(),
                        "interlaceFlag", false)));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        true,
                        "transparentColorIndex",
                        GifDelta.CLEAR,
                        "delayTime",
                        millis / 10)));
        if (previous == null) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(FOR_EVER);
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch.image()), plain);
        metadata.mergeTree(METADATA, root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, ?> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }
}
