/* run_job NAME OPTIONS: runs one of the DLL's jobs, and prints its JSON. It does so on a
 * thread that ends before the program does, as the threads of a game engine's pool may. */
#include <pthread.h>
#include <stdio.h>
#include <subpixel/subpixel.h>

static void* run_job(void* arguments) {
    char** argv = arguments;
    subpixel_report* report;
    if (subpixel_job(argv[1], argv[2], NULL, NULL, &report) != SUBPIXEL_OK) {
        fputs(subpixel_last_error(), stderr);
        return NULL;
    }
    puts(report->json);
    subpixel_report_destroy(report);
    return argv;
}

int main(int argc, char** argv) {
    pthread_t thread;
    void* result = NULL;
    if (argc == 3 && pthread_create(&thread, NULL, run_job, argv) == 0) pthread_join(thread, &result);
    return result == NULL;
}
