package dev.udfkit.examples;

import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.ScalarFunction;

/** These hide all of a value that lacks the expected form, since it may still be private. */
public final class Masking {
    private static final String HIDDEN = "***";
    private static final int SHOWN_DIGITS = 4;
    private static final int SHORTEST_CARD = 12;

    private Masking() {}

    /** Hides an e-mail address, but for its first character and its domain. */
    @ScalarFunction("mask_email")
    @Example(call = "mask_email('ada@example.com')", result = "a***@example.com")
    @Example(call = "mask_email('not an address')", result = "***")
    public static String maskEmail(String address) {
        int at = address.indexOf('@');
        if (at < 1 || !address.substring(at + 1).codePoints().allMatch(Masking::suitsDomain)) {
            return HIDDEN;
        }
        int second = address.offsetByCodePoints(0, 1);
        return (second < at ? address.substring(0, second) : "") + HIDDEN + address.substring(at);
    }

    private static boolean suitsDomain(int character) {
        return Character.isLetterOrDigit(character) || character == '.' || character == '-';
    }

    /** Hides all but the last four digits of a card number, and keeps its spaces and dashes. */
    @ScalarFunction("mask_card")
    @Example(call = "mask_card('4111 1111 1111 1234')", result = "**** **** **** 1234")
    public static String maskCard(String number) {
        char[] masked = number.toCharArray();
        int digits = 0;
        for (int i = masked.length - 1; i >= 0; i--) {
            if (Character.isDigit(masked[i])) {
                digits++;
                masked[i] = digits > SHOWN_DIGITS ? '*' : masked[i];
            } else if (masked[i] != ' ' && masked[i] != '-') {
                return HIDDEN;
            }
        }
        return digits < SHORTEST_CARD ? HIDDEN : new String(masked);
    }
}
