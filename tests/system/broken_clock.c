// Preloaded, it makes a real program panic: Rust panics when a clock fails. Clock number
// $BROKEN_CLOCK fails once, for the thread named $BROKEN_THREAD, when the file $BROKEN_WHEN appears.
#define _GNU_SOURCE
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int clock_gettime(clockid_t clock, struct timespec *time) {
    char thread[16];
    prctl(PR_GET_NAME, thread);
    if (clock == atoi(getenv("BROKEN_CLOCK")) && strcmp(thread, getenv("BROKEN_THREAD")) == 0 &&
        unlink(getenv("BROKEN_WHEN")) == 0) {
        errno = EINVAL;
        return -1;
    }
    return syscall(SYS_clock_gettime, clock, time);
}
