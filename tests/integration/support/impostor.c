/* A stand-in for a broken server: `impostor FILE` prints its port on loopback, then answers every request with the
 * bytes that FILE has at that moment. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <unistd.h>

static void answer(int connection, const char *path)
{
    char request[1 << 16];
    int file = open(path, O_RDONLY);
    if (read(connection, request, sizeof request) > 0)
        while (sendfile(connection, file, NULL, sizeof request) > 0)
            continue;
    close(file);
    /* Closing with unread input would reset the connection before the reply is read. */
    shutdown(connection, SHUT_WR);
    while (read(connection, request, sizeof request) > 0)
        continue;
}

int main(int count, char **arguments)
{
    struct sockaddr_in address = { .sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
    socklen_t size = sizeof address;
    int listening = socket(AF_INET, SOCK_STREAM, 0);
    if (count != 2 || bind(listening, (struct sockaddr *)&address, size) != 0 || listen(listening, SOMAXCONN) != 0 ||
        getsockname(listening, (struct sockaddr *)&address, &size) != 0)
        return EXIT_FAILURE;
    signal(SIGPIPE, SIG_IGN);
    printf("%d\n", ntohs(address.sin_port));
    fflush(stdout);
    for (int connection; (connection = accept(listening, NULL, NULL)) >= 0; close(connection))
        answer(connection, arguments[1]);
    return EXIT_FAILURE;
}
