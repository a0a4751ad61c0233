#include "daemon/web/assets.h"

#define X(name, path) \
    __asm__(".pushsection .rodata\n.globl asset_" #name "\nasset_" #name ":\n.incbin \"" path \
            "\"\n.byte 0\n.popsection");
ASSETS(X)
