package glassroom.text;

/** Writes a number with a fixed count of decimals, with no negative zero and whatever the system's decimal mark. */
final class Decimals {
    /** Only wild code gives such numbers, and all their digits would fill the pane. */
    private static final int FIRST_EXPONENT_SHOWN = 21;

    private Decimals() {}

    /** Rounds the digits that a person would read, halves away from zero: 1.005 is 1.01. */
    static String fixed(double number, int decimals) {
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        String[] parts = Double.toString(Math.abs(number)).split("E", -1);
        int exponent = parts.length > 1 ? Integer.parseInt(parts[1]) : 0;
        if (exponent >= FIRST_EXPONENT_SHOWN) {
            return fixed(Math.copySign(Double.parseDouble(parts[0]), number), decimals) + "e" + exponent;
        }
        // Zeros in front give a carry somewhere to go.
        String zeros = "0".repeat(1 + Math.max(0, -exponent));
        int point = zeros.length() + parts[0].indexOf('.') + exponent;
        StringBuilder digits = new StringBuilder(zeros + parts[0].replace(".", ""));
        digits.append("0".repeat(Math.max(0, point + decimals + 1 - digits.length())));

        boolean carry = digits.charAt(point + decimals) >= '5';
        digits.setLength(point + decimals);
        for (int i = digits.length() - 1; carry; i--) {
            carry = digits.charAt(i) == '9';
            digits.setCharAt(i, carry ? '0' : (char) (digits.charAt(i) + 1));
        }
        int first = 0;
        while (first < digits.length() && digits.charAt(first) == '0') {
            first++;
        }
        String sign = number < 0 && first < digits.length() ? "-" : "";
        String whole = digits.substring(Math.min(first, point - 1), point);
        return sign + whole + (decimals > 0 ? "." + digits.substring(point) : "");
    }
}
