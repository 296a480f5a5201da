package glassroom.ui.controls;

import glassroom.files.platform.JdkText;
import glassroom.text.Language;
import java.util.Collections;
import java.util.Enumeration;
import java.util.ResourceBundle;

/** Every bundle of a language as one, so that an FXML file and those that it includes can each use their own. */
final class Messages extends ResourceBundle {
    private final Language language;

    Messages(Language language) {
        this.language = language;
    }

    @Override
    public boolean containsKey(String key) {
        return bundleOf(key).containsKey(key);
    }

    @Override
    protected Object handleGetObject(String key) {
        return bundleOf(key).getString(key);
    }

    /** FXML only looks keys up. */
    @Override
    public Enumeration<String> getKeys() {
        return Collections.emptyEnumeration();
    }

    private ResourceBundle bundleOf(String key) {
        return JdkText.bundle(language, key.substring(0, key.indexOf('.')));
    }
}
