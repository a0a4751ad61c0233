#include "core/link/dynamic.h"
#include "core/link/foreign.h"

void image_error(Image *image, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    String message = string_format_list(image->arena, format, arguments);
    va_end(arguments);
    diagnostics_add(image->diagnostics, (Diagnostic){ .severity = SEVERITY_ERROR, .message = message });
    image->failed = true;
}

String image_describe(const Image *image, const Placed *placed)
{
    String input = image->request->inputs[placed->input].name;
    if (!placed->atom.text.length)
        return input;
    return string_format(image->arena, "\"%.*s\" in %.*s", STRING_ARGUMENTS(placed->atom.text),
                         STRING_ARGUMENTS(input));
}

/* Only reaching tells which libraries are needed. It starts again with each that turns out to be a static one. */
static Bytes link_loadable(Image *image)
{
    for (Image fresh = *image;; *image = fresh) {
        image->request = image_add_foreign_objects(image);
        if (!image->failed)
            image_reach(image);
        if (image->failed || !image->has_new_archives)
            break;
        fresh.archives = image->archives;
    }
    if (!image->failed)
        image_bind_libraries(image);
    return image->failed ? (Bytes){ 0 } : image_write_elf(image);
}

Bytes link_executable(Arena *arena, const LinkRequest *request, Diagnostics *diagnostics)
{
    return link_loadable(&(Image){ arena, request, diagnostics, .kind = IMAGE_EXECUTABLE });
}

Bytes link_shared_library(Arena *arena, const LinkRequest *request, Diagnostics *diagnostics)
{
    Image image = { arena, request, diagnostics, .kind = IMAGE_SHARED_LIBRARY };
    if (request->target->dynamic)
        return link_loadable(&image);
    image_error(&image, "This target has no shared libraries; -c makes an object file of a library");
    return (Bytes){ 0 };
}

Bytes link_relocatable(Arena *arena, const LinkRequest *request, Diagnostics *diagnostics)
{
    Image image = { arena, request, diagnostics, .kind = IMAGE_RELOCATABLE };
    if (request->target->elf_relocations)
        image_reach(&image);
    else
        image_error(&image, "Object files cannot be written for this target");
    if (!image.failed)
        image_bind_libraries(&image);
    return image.failed ? (Bytes){ 0 } : image_write_relocatable(&image);
}
