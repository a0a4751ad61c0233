#include "client/commands.h"

#include "client/session.h"
#include "core/backend/target.h"
#include "host/files.h"
#include "host/installation.h"

#include <inttypes.h>
#include <stdio.h>

static const char help[] = "Usage: pxx [options] main.pas [-o OUT]\n"
                           "       pxx [options] project.lpi [package.lpk ...]\n"
                           "       pxx cache stats|gc|verify|clear\n"
                           "\n"
                           "Compiles a Free Pascal program to a static executable, here or on a pxxd.\n"
                           "\n"
                           "As in FPC:\n"
                           "  -o OUT                 the output; by default it is named after the source\n"
                           "  -O0 .. -O3             optimisation; -O2 is the default\n"
                           "  -MMODE                 fpc, objfpc, delphi or tp\n"
                           "  -dNAME[:=V], -uNAME    define or undefine a conditional symbol\n"
                           "  -FuDIR, -FiDIR         search DIR for units, or for included files\n"
                           "  -FoDIR, -FlDIR         search DIR for objects and libraries\n"
                           "  -S.., -C.., -g, -v..   syntax, run-time checks, debugging, messages shown\n"
                           "  @FILE                  read flags from FILE; pxx.cfg or fpc.cfg here gives defaults\n"
                           "\n"
                           "Building:\n"
                           "  --target=T[,T]         the targets; with several, writes OUT/TARGET/NAME\n"
                           "  --list-targets         name them all\n"
                           "  -c                     write a relocatable object, to link into a C program\n"
                           "  --require-forward      declare before use, exactly as FPC\n"
                           "  -jN                    threads; all cores by default\n"
                           "  --build-mode=NAME      the build mode of a Lazarus project (.lpi)\n"
                           "  --lazarus=DIR          where Lazarus is installed, for the packages that it supplies\n"
                           "  --group=DIR[;DIR]      the flags up to --group= are only for the units there\n"
                           "  --no-cache             neither read nor write the local cache\n"
                           "  --watch                build again whenever a source is saved\n"
                           "  --packages=DIR         where the sources of FPC's packages are\n"
                           "  -MD                    write OUT.d, a dependency file for make and ninja\n"
                           "\n"
                           "On a server:\n"
                           "  --remote[=URL]         build on a pxxd; also PXX_REMOTE, with PXX_TOKEN\n"
                           "  --local                build here, whatever PXX_REMOTE says\n"
                           "  --no-fallback          fail if it is unreachable, instead of building here\n"
                           "  --root=DIR             another folder from which sources may be sent\n"
                           "  --cacert=FILE          trust this certificate authority\n"
                           "  --project=NAME         the name by which the server keeps this project warm\n"
                           "  --require-version=V    refuse a server of another version\n"
                           "\n"
                           "Reports:\n"
                           "  --explain              say why each unit was compiled\n"
                           "  --stats=FILE           write counts of what was compiled and reused, as JSON\n"
                           "  --time                 show how long each phase took\n"
                           "  --trace=FILE           write a timeline of the build for Perfetto\n"
                           "  --diagnostics=FORMAT   text, json or sarif\n"
                           "  --color=WHEN           auto, always or never\n"
                           "  --dump-ir[=ROUTINE]    show the intermediate code\n"
                           "  --verify               check the compiler's own work after each pass\n"
                           "  --help, --version\n";

bool print_help(void)
{
    return fputs(help, stdout) >= 0;
}

bool print_version(Arena *arena)
{
    return printf("pxx %s\n", installation_version(arena).data) > 0;
}

bool print_targets(void)
{
    for (const Target *const *target = targets; *target; target++)
        puts((*target)->machine.name);
    return true;
}

bool print_information(const BuildOptions *options)
{
    const Machine *machine = options_machine(options);
    const struct {
        const char *question, *answer;
    } facts[] = {
        { "V", FPC_VERSION },
        { "W", FPC_VERSION },
        { "TO", machine->system },
        { "TP", machine->cpu },
        { "SO", "linux" },
        { "SP", targets[0]->machine.cpu },
        { "D", "2021/05/15" },
        { "t", "Linux" },
        { "PP", targets[0]->machine.cpu },
        { "PB", file_real_path(options->arena, "/proc/self/exe").data },
    };
    const char *separator = "";
    VECTOR_EACH (each, &options->questions) {
        String rest = each->length ? *each : STRING("VDTPTO");
        do {
            size_t i = 0;
            while (i < COUNT_OF(facts) && !string_starts_with(rest, string_from(facts[i].question)))
                i++;
            if (i == COUNT_OF(facts)) {
                complain("Unknown or unsupported option -i%.*s", STRING_ARGUMENTS(*each));
                return false;
            }
            printf("%s%s", separator, facts[i].answer);
            separator = " ";
            rest = string_slice(rest, strlen(facts[i].question), rest.length);
        } while (rest.length);
    }
    return putchar('\n') != EOF;
}

static void print_usage(Cache *cache, String folder)
{
    CacheUsage usage = cache_usage(cache);
    printf("folder     %s\nentries    %" PRIu64 "\nsize       %.1f MB\nlimit      %.1f MB\nevictions  %" PRIu64 "\n",
           folder.data, usage.entries, (double)usage.bytes / (1 << 20), (double)usage.limit / (1 << 20),
           usage.evictions);
}

bool run_cache_command(Arena *arena, const char *command)
{
    bool is_gc = strcmp(command, "gc") == 0, is_clear = strcmp(command, "clear") == 0;
    bool is_verify = strcmp(command, "verify") == 0;
    if (!is_gc && !is_clear && !is_verify && strcmp(command, "stats") != 0) {
        complain("pxx cache takes stats, gc, verify or clear");
        return false;
    }
    String folder;
    Cache *cache = user_cache_open(arena, &folder);
    if (!cache)
        return false;
    uint64_t damaged = is_verify ? cache_verify(cache) : 0;
    if (is_verify)
        printf("damaged    %" PRIu64 "%s\n", damaged, damaged ? ", now removed" : "");
    if (is_gc || is_clear)
        cache_trim(cache, is_clear ? 0 : cache_usage(cache).limit);
    print_usage(cache, folder);
    String problem = cache_take_problem(cache, arena);
    if (problem.length)
        complain("the cache in %s had a problem: %s", folder.data, problem.data);
    cache_close(cache);
    return !problem.length && !damaged;
}
