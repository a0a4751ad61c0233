#include "core/pascal/lower/emitter.h"

#include "core/backend/backend.h"
#include "core/ir/optimize.h"
#include "core/pascal/lower/callees.h"

Emitter emitter_start(PascalSession *session, const Module *module, Arena *scratch, Arena *arena, PascalResult *result)
{
    const PascalOptions *options = unit_options(module->unit);
    return (Emitter){ .arena = arena,
                      .scratch = scratch,
                      .result = result,
                      .session = session,
                      .module = module,
                      .system = module->system,
                      .options = options,
                      .machine = options->machine,
                      .types = module->builtins,
                      .word_bytes = options->machine->word_bytes,
                      .describes = session && options->debug_info };
}

bool emitter_claim(Emitter *emitter, Name name)
{
    void **slot = table_slot(emitter->scratch, &emitter->emitted, name);
    bool is_new = !*slot;
    *slot = emitter;
    return is_new;
}

void emitter_add_hook(Emitter *emitter, PascalHookKind kind, Name symbol)
{
    VECTOR_PUSH(emitter->arena, &emitter->result->hooks, (PascalHook){ kind, symbol });
}

void emitter_add_slot(Emitter *emitter, Name symbol)
{
    VECTOR_PUSH(emitter->arena, &emitter->result->atoms, atom_slot(emitter->arena, symbol, emitter->word_bytes));
}

void emitter_add_external(Emitter *emitter, Atom atom)
{
    atom.text = string_copy(emitter->arena, atom.text);
    atom.library = string_copy(emitter->arena, atom.library);
    atom.section = SECTION_EXTERNAL;
    atom.alignment = 1;
    atom.mergeable = true;
    VECTOR_PUSH(emitter->arena, &emitter->result->atoms, atom);
}

/* `text` is qualified, and the option may name the whole or its last part. */
static bool wants_listing(const PascalOptions *options, String text)
{
    String wanted = options->dump_ir;
    if (!wanted.length || wanted.length > text.length)
        return false;
    size_t start = text.length - wanted.length;
    return string_equal(wanted, STRING("*")) || ((!start || text.data[start - 1] == '.') &&
                                                 string_equal_folded(wanted, string_slice(text, start, text.length)));
}

uint32_t emitter_add_mapped_function(Emitter *emitter, IrFunction *function, String text, DebugMap *map)
{
    const PascalOptions *options = emitter->options;
    ir_optimize(function, &(IrOptions){ .level = function->has_hidden_jumps ? 0 : options->optimization,
                                        .capabilities = &options->target->capabilities,
                                        .verify = options->verify,
                                        .find_callee = emitter->session ? find_callee : NULL,
                                        .context = emitter });
    if (wants_listing(options, text)) {
        String listing = ir_print(emitter->scratch, function);
        String message =
            string_format(emitter->scratch, "IR of %.*s\n%.*s", STRING_ARGUMENTS(text), STRING_ARGUMENTS(listing));
        diagnostics_add(&emitter->result->diagnostics, (Diagnostic){ .severity = SEVERITY_NOTE, .message = message });
    }
    BackendOptions backend = { .target = options->target,
                               .verify = options->verify,
                               .position_independent = options->position_independent,
                               .map = map };
    AtomList *atoms = &emitter->result->atoms;
    uint32_t code = backend_compile(emitter->arena, &backend, function, atoms);
    atoms->items[code].text = string_copy(emitter->arena, text);
    return code;
}

void emitter_add_function(Emitter *emitter, IrFunction *function, String text, bool mergeable)
{
    AtomList *atoms = &emitter->result->atoms;
    uint32_t first = atoms->count;
    emitter_add_mapped_function(emitter, function, text, NULL);
    for (uint32_t i = first; i < atoms->count; i++)
        atoms->items[i].mergeable |= mergeable;
}
