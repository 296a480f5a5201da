package glassroom.files.platform;

import glassroom.text.Language;
import glassroom.text.TextSupport;
import java.text.Normalizer;
import java.util.Locale;
import java.util.ResourceBundle;

/** Messages from the JDK's resource bundles, and the JDK's normaliser. */
public final class JdkText implements TextSupport {
    /** The templates of {@code messages/NAME.properties}. */
    public static ResourceBundle bundle(Language language, String name) {
        Locale suffix = switch (language) {
            case EN -> Locale.ROOT;
            case JA -> Locale.JAPANESE;
        };
        return ResourceBundle.getBundle(
                "messages." + name,
                suffix,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    @Override
    public String template(Language language, String key) {
        return bundle(language, key.substring(0, key.indexOf('.'))).getString(key);
    }

    @Override
    public String normalized(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFKC);
    }
}
