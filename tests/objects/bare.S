/* A start for C without its library, on Linux: exit(main()). */
    .globl _start
_start:
#if defined(__i386__)
    call main
    mov %eax, %ebx
    mov $1, %eax
    int $0x80
#elif defined(__aarch64__)
    bl main
    mov x8, 93
    svc 0
#elif defined(__arm__)
    bl main
    mov r7, 1
    svc 0
#else
    call main
    li a7, 93
    ecall
#endif
