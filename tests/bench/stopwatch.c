/* stopwatch SECONDS OUTPUT COMMAND...
 * Runs a command for at most so long, with its output in a file, and prints its exit status, wall seconds,
 * processor seconds and peak kilobytes. time(1) is too coarse for commands that take milliseconds. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double seconds(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int main(int argc, char **argv) {
    FILE *output = argc > 3 ? fopen(argv[2], "w") : NULL;
    if (!output)
        return EXIT_FAILURE;
    double start = now();
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        alarm((unsigned)strtoul(argv[1], NULL, 10));
        execvp(argv[3], argv + 3);
        perror(argv[3]);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0)
        return EXIT_FAILURE;
    double wall = now() - start;
    printf("%d %.6f %.6f %ld\n", WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), wall,
           seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss);
    return EXIT_SUCCESS;
}
