package glassroom.picture;

import glassroom.math.Numbers;

/** The colour of each role, as opaque ARGB. */
public enum Theme {
    LIGHT,
    DARK,
    /** White and bright hues on black. */
    CONTRAST;

    private static final int OPAQUE = 0xFF000000;

    /** For areas. */
    public int fill(Role role) {
        return switch (role) {
            case PAPER -> pick(0xFFFFFF, 0x0D1117, 0x000000);
            case FLOOR -> pick(0xF1F4F8, 0x19202A, 0x000000);
            case GUIDE -> pick(0xCBD3DC, 0x39434F, 0x8C8C8C);
            case WALL -> pick(0x4A5568, 0x66748A, 0xB8B8B8);
            case INK -> pick(0x1F2328, 0xE6EDF3, 0xFFFFFF);
            case MUTED -> pick(0x8A95A3, 0x7D8896);
            case PRIMARY -> pick(0x0072B2, 0x2F93DB);
            case SECONDARY -> OPAQUE | 0xE69F00;
            case RESULT -> OPAQUE | 0xCC79A7;
            case COOL -> OPAQUE | 0x56B4E9;
            case GOOD -> pick(0x009E73, 0x10B585);
            case BAD -> pick(0xD55E00, 0xEE6326);
            case FOCUS -> OPAQUE | 0xF0E442;
        };
    }

    /** For text and thin lines: the role's hue, at 4.5:1 or more against paper and floor. */
    public int ink(Role role) {
        return switch (role) {
            case PAPER, FLOOR, GUIDE, INK -> fill(role);
            case WALL, MUTED -> pick(0x556070, 0xA3AEBC, 0xE8E8E8);
            case PRIMARY -> pick(0x00659E, 0x66B5F0);
            case SECONDARY -> pick(0x8F5B00, 0xF2B53A);
            case RESULT -> pick(0xA03A73, 0xE69CC5);
            case COOL -> pick(0x0F6A94, 0x86CDF5);
            case GOOD -> pick(0x00714F, 0x3FD0A4);
            case BAD -> pick(0xB33E00, 0xFF8B5C);
            case FOCUS -> pick(0x6E6200, 0xF0E442);
        };
    }

    /** Behind the row, the code line and the value that the current step is about. Every ink reads on it. */
    public int highlight() {
        return pick(0xFBF6B4, 0x3A3714);
    }

    /** The opaque colour that a role gives when laid over another at the given opacity. */
    public int over(Role base, Role role, double opacity) {
        return mix(fill(base), fill(role), opacity);
    }

    /** One opaque colour laid over another. */
    public static int mix(int base, int top, double opacity) {
        int mixed = OPAQUE;
        for (int shift = 0; shift < 24; shift += 8) {
            double channel = Numbers.lerp((base >> shift) & 0xFF, (top >> shift) & 0xFF, opacity);
            mixed |= (int) Numbers.round(channel) << shift;
        }
        return mixed;
    }

    private int pick(int light, int dark) {
        return pick(light, dark, dark);
    }

    private int pick(int light, int dark, int contrast) {
        return OPAQUE
                | switch (this) {
                    case LIGHT -> light;
                    case DARK -> dark;
                    case CONTRAST -> contrast;
                };
    }
}
