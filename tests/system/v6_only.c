// Preloaded into Wine. The WebRTC library asks even its IPv4 sockets for IPV6_V6ONLY, and gives up
// at the error that Wine 8 passes on from Linux.
#define _GNU_SOURCE
#include <errno.h>
#include <netinet/in.h>
#include <sys/syscall.h>
#include <unistd.h>

int getsockopt(int socket, int level, int name, void *value, socklen_t *length) {
    int result = syscall(SYS_getsockopt, socket, level, name, value, length);
    if (result != 0 && errno == EOPNOTSUPP && level == IPPROTO_IPV6 && name == IPV6_V6ONLY) {
        *(int *)value = 1;
        return 0;
    }
    return result;
}
