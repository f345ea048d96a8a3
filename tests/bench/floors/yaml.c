/* The least that reading a YAML file can cost: libyaml's events, and nothing done with them. */
#include <stdbool.h>
#include <yaml.h>

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    yaml_parser_t parser;
    if (!file || !yaml_parser_initialize(&parser))
        return EXIT_FAILURE;
    yaml_parser_set_input_file(&parser, file);
    for (bool ended = false; !ended;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event))
            return EXIT_FAILURE;
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    return EXIT_SUCCESS;
}
