package glassroom.chapters.room.path.history;

import java.util.Arrays;

/** A list of ints that only grows. It is kept in pages, so a list of millions is never copied. */
final class IntList {
    private static final int PAGE_BITS = 10;
    private static final int PAGE = 1 << PAGE_BITS;

    private int[][] pages = new int[1][];
    private int size;

    void add(int value) {
        int page = size >> PAGE_BITS;
        if (size % PAGE == 0) {
            pages = page < pages.length ? pages : Arrays.copyOf(pages, 2 * page);
            pages[page] = new int[PAGE];
        }
        pages[page][size++ % PAGE] = value;
    }

    int get(int index) {
        return pages[index >> PAGE_BITS][index % PAGE];
    }

    int size() {
        return size;
    }

    int[] toArray() {
        int[] all = new int[size];
        Arrays.setAll(all, this::get);
        return all;
    }
}
