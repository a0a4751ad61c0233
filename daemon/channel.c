#include "daemon/channel.h"

#include "host/files.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

typedef union {
    struct cmsghdr header;
    char space[CMSG_SPACE(sizeof(int))];
} Control;

bool channel_send(int socket, const void *message, size_t size, int file)
{
    Control control = { .space = { 0 } };
    struct msghdr envelope = { .msg_iov = &(struct iovec){ (void *)message, size }, .msg_iovlen = 1 };
    if (file >= 0) {
        control.header =
            (struct cmsghdr){ .cmsg_len = CMSG_LEN(sizeof file), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS };
        memcpy(control.space + CMSG_LEN(0), &file, sizeof file);
        envelope.msg_control = &control;
        envelope.msg_controllen = sizeof control;
    }
    return TEMP_FAILURE_RETRY(sendmsg(socket, &envelope, MSG_NOSIGNAL)) == (ssize_t)size;
}

bool channel_receive(int socket, void *message, size_t size, int *file)
{
    Control control;
    struct msghdr envelope = {
        .msg_iov = &(struct iovec){ message, size },
        .msg_iovlen = 1,
        .msg_control = &control,
        .msg_controllen = file ? sizeof control : 0,
    };
    if (TEMP_FAILURE_RETRY(recvmsg(socket, &envelope, MSG_CMSG_CLOEXEC)) != (ssize_t)size)
        return false;
    if (file && envelope.msg_controllen)
        memcpy(file, control.space + CMSG_LEN(0), sizeof *file);
    else if (file)
        *file = -1;
    return true;
}

int memory_file_of(const Bytes *pieces, uint32_t count)
{
    int file = memfd_create("pxxd", MFD_CLOEXEC);
    for (uint32_t i = 0; file >= 0 && i < count; i++) {
        if (!descriptor_write(file, pieces[i])) {
            close(file);
            return -1;
        }
    }
    return file;
}

int memory_file(Bytes contents)
{
    return memory_file_of(&contents, 1);
}
