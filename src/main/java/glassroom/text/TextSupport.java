package glassroom.text;

import java.util.ServiceLoader;

/** Loads messages and normalises what people type. The platform provides it, as a service. */
public interface TextSupport {
    TextSupport PROVIDED = ServiceLoader.load(TextSupport.class).iterator().next();

    /** The template of a message, whose key starts with its bundle's name. Throws if there is none. */
    String template(Language language, String key);

    /** In Unicode's form NFKC. */
    String normalized(String typed);
}
