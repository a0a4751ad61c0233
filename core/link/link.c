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

Bytes link_executable(Arena *arena, const LinkRequest *request, Diagnostics *diagnostics)
{
    Image image = { .arena = arena, .request = request, .diagnostics = diagnostics };
    image.request = image_add_foreign_objects(&image);
    if (!image.failed)
        image_reach(&image);
    if (!image.failed && image.libraries.count)
        image_bind_libraries(&image);
    return image.failed ? (Bytes){ 0 } : image_write_elf(&image);
}

Bytes link_relocatable(Arena *arena, const LinkRequest *request, Diagnostics *diagnostics)
{
    Image image = { .arena = arena, .request = request, .diagnostics = diagnostics, .is_relocatable = true };
    if (request->target->elf_relocations)
        image_reach(&image);
    else
        image_error(&image, "Object files cannot be written for this target");
    return image.failed ? (Bytes){ 0 } : image_write_relocatable(&image);
}
