/* The least that reading a CSV file can cost: libcsv's fields, and nothing done with them. */
#include <csv.h>

int main(int argc, char **argv) {
    static char block[1 << 16];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    struct csv_parser parser;
    if (!file || csv_init(&parser, 0) != 0)
        return EXIT_FAILURE;
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        if (csv_parse(&parser, block, size, NULL, NULL, NULL) != size)
            return EXIT_FAILURE;
    return csv_fini(&parser, NULL, NULL, NULL) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
