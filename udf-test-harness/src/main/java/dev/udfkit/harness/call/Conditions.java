package dev.udfkit.harness.call;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a sample is delivered.
 *
 * @param forms the form of each position; a shorter list repeats
 * @param staged whether an aggregate runs as PARTIAL1 and FINAL, not as COMPLETE
 * @param earlier a use of the same instance that comes first
 */
public record Conditions(
        List<Form> forms,
        Lifecycle lifecycle,
        boolean staged,
        @Nullable Use earlier) {
    /** An initialisation, and a call for each row of the sample. */
    public record Use(Sample sample, Form form) {}

    public static Conditions of(Form form) {
        return new Conditions(List.of(form), Lifecycle.DIRECT, false, null);
    }

    public Form form(int position) {
        return forms.get(position % forms.size());
    }

    public Conditions in(Form... newForms) {
        return new Conditions(List.of(newForms), lifecycle, staged, earlier);
    }

    public Conditions under(Lifecycle newLifecycle) {
        return new Conditions(forms, newLifecycle, staged, earlier);
    }

    public Conditions inTwoStages() {
        return new Conditions(forms, lifecycle, true, earlier);
    }

    public Conditions after(Sample sample, Form form) {
        return new Conditions(forms, lifecycle, staged, new Use(sample, form));
    }

    public List<Carrier> carriers(Sample sample) {
        Carrier[] carriers = new Carrier[sample.width()];
        Arrays.setAll(carriers, i -> form(i).carrier(sample.parameters().get(i)));
        return List.of(carriers);
    }
}
