package dev.udfkit.engine.internals;

import org.stringtemplate.v4.STGroup;
import org.stringtemplate.v4.misc.ErrorBuffer;
import org.stringtemplate.v4.misc.STMessage;

/** Hive's templates for SHOW CREATE test attributes that it leaves unset, and the library prints a line for each. */
public final class QuietTemplates extends ErrorBuffer {
    private QuietTemplates() {}

    public static void install() {
        STGroup.defaultGroup.setListener(new QuietTemplates());
    }

    @Override
    public void runTimeError(STMessage unsetAttribute) {}
}
