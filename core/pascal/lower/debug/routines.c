/* routines.c: the entries of routines and variables. */
#include "core/pascal/lower/debug/debug.h"

/* `offset` bytes into a slot, or into the frame record that so many `links` lead to from there. */
typedef struct {
    uint32_t watch, offset, links;
} Location;

typedef struct {
    const Variable *variable;
    bool is_indirect;
    Location value, high;
} Watched;

struct RoutineDescription {
    const Body *body;
    const Position *positions; /* by IrPosition, less 1 */
    VECTOR(Watched) variables;
    uint32_t watch_limit;
};

void describe_static_variable(Emitter *emitter, const Variable *variable, Atom *atom)
{
    DebugWriter writer = debug_start(emitter->scratch);
    debug_begin(&writer, ENTRY_VARIABLE, 0);
    debug_text(&writer, ATTRIBUTE_NAME, variable->symbol.text);
    debug_reference(&writer, ATTRIBUTE_TYPE, debug_type(emitter, variable->symbol.type));
    debug_data_location(&writer, 0);
    debug_end(&writer);
    debug_finish(&writer, NULL, emitter->arena, atom);
}

static String variable_text(const Variable *variable)
{
    return variable->flags & VARIABLE_IS_RESULT ? STRING("Result") : variable->symbol.text;
}

static Location watch_cell(Lowering *lowering, Cell cell)
{
    uint32_t index = ir_at(lowering->builder->function, cell.slot ? cell.slot : lowering->frame)->index;
    lowering->builder->function->slots.items[index].watch = index + 1;
    return (Location){ index + 1, cell.slot ? 0 : cell.frame_offset, 0 };
}

static bool is_hidden(const RoutineDescription *description, const Variable *variable)
{
    VECTOR_EACH (watched, &description->variables)
        if (string_equal_folded(variable_text(watched->variable), variable_text(variable)))
            return true;
    return false;
}

/* A nested routine can reach those variables of the enclosing ones that are in their frame records. */
static void watch_enclosing_variables(Lowering *lowering, RoutineDescription *description)
{
    Location frame = watch_cell(lowering, lowering->parent_frame);
    for (const Plan *plan = lowering->plan->outer; plan; plan = plan->outer) {
        frame.links++;
        VECTOR_EACH (variable, &plan->body->variables) {
            const Home *home = &plan->homes[(*variable)->index];
            if (!is_described(lowering, *variable) || !home->is_captured || is_hidden(description, *variable))
                continue;
            Watched watched = { *variable, home->is_indirect, frame, frame };
            watched.value.offset = home->value.frame_offset;
            watched.high.offset = home->high.frame_offset;
            VECTOR_PUSH(lowering->emitter->scratch, &description->variables, watched);
        }
    }
}

RoutineDescription *watch_routine(Lowering *lowering)
{
    Arena *scratch = lowering->emitter->scratch;
    RoutineDescription *description = ARENA_NEW(scratch, RoutineDescription);
    *description = (RoutineDescription){ .body = lowering->plan->body,
                                         .positions = lowering->positions.items,
                                         .watch_limit = lowering->builder->function->slots.count + 1 };
    VECTOR_EACH (variable, &description->body->variables) {
        if (!is_described(lowering, *variable))
            continue;
        const Home *home = &lowering->plan->homes[(*variable)->index];
        Watched watched = { *variable, home->is_indirect, watch_cell(lowering, home->value), { 0 } };
        if (type_is_open((*variable)->symbol.type))
            watched.high = watch_cell(lowering, home->high);
        VECTOR_PUSH(scratch, &description->variables, watched);
    }
    if (lowering->shape->frame != NO_PARAMETER)
        watch_enclosing_variables(lowering, description);
    return description;
}

typedef struct {
    Emitter *emitter;
    DebugWriter writer;
    const DebugMapSlot **slots; /* by watch; NULL for one that the code does not have */
} Describer;

static void write_location(Describer *describer, DwarfAttribute attribute, Location location, bool dereferences)
{
    const DebugMapSlot *slot = describer->slots[location.watch];
    if (!slot)
        return;
    Buffer expression = { .arena = describer->emitter->scratch };
    buffer_put_u8(&expression, DWARF_FROM_FRAME_BASE);
    dwarf_put_signed(&expression, slot->offset);
    for (uint32_t i = 0; i < location.links; i++)
        buffer_put_u8(&expression, DWARF_DEREFERENCE);
    if (location.offset) {
        buffer_put_u8(&expression, DWARF_PLUS_CONSTANT);
        buffer_put_number(&expression, location.offset);
    }
    if (dereferences)
        buffer_put_u8(&expression, DWARF_DEREFERENCE);
    debug_expression(&describer->writer, attribute, buffer_bytes(&expression));
}

/* An open array has a type of its own, whose bound is the hidden parameter. */
static void write_open_array_type(Describer *describer, const Watched *watched, Name name)
{
    DebugWriter *writer = &describer->writer;
    debug_begin(writer, ENTRY_ARRAY_TYPE, name);
    debug_reference(writer, ATTRIBUTE_TYPE,
                    debug_element_type(describer->emitter, watched->variable->symbol.type->element));
    debug_begin(writer, ENTRY_SUBRANGE_TYPE, 0);
    debug_reference(writer, ATTRIBUTE_TYPE, debug_type(describer->emitter, describer->emitter->types->native_signed));
    debug_number(writer, ATTRIBUTE_LOWER_BOUND, 0);
    write_location(describer, ATTRIBUTE_UPPER_BOUND, watched->high, true);
    debug_end(writer);
    debug_end(writer);
}

static void write_variable(Describer *describer, const Watched *watched, Name routine)
{
    DebugWriter *writer = &describer->writer;
    const Variable *variable = watched->variable;
    const Type *type = variable->symbol.type;
    Name open_array = type->kind == TYPE_OPEN_ARRAY
                          ? name_combine(name_derive(routine, "open array"), name_of_bytes(variable_text(variable)))
                          : 0;
    bool is_parameter =
        (variable->storage == STORAGE_PARAMETER || variable->flags & VARIABLE_IS_SELF) && !watched->value.links;
    bool is_untyped = type->kind == TYPE_VOID; /* shown as its address */
    if (open_array)
        write_open_array_type(describer, watched, open_array);
    debug_begin(writer, is_parameter ? ENTRY_FORMAL_PARAMETER : ENTRY_VARIABLE, 0);
    debug_text(writer, ATTRIBUTE_NAME, variable_text(variable));
    if (open_array)
        debug_local_reference(writer, ATTRIBUTE_TYPE, open_array);
    else
        debug_reference(writer, ATTRIBUTE_TYPE,
                        debug_type(describer->emitter, is_untyped ? describer->emitter->types->pointer : type));
    write_location(describer, ATTRIBUTE_LOCATION, watched->value, watched->is_indirect && !is_untyped);
    debug_end(writer);
}

/* The first line is the routine's `begin`. */
static DebugLines source_lines(Emitter *emitter, const RoutineDescription *description, const DebugMap *map)
{
    const Body *body = description->body;
    DebugLines lines = { 0 };
    VECTOR_PUSH(emitter->scratch, &lines,
                (DebugLine){ 0, body->start.line, body->tokens->files.items[body->start.file] });
    VECTOR_EACH (mapped, &map->lines) {
        Position position = description->positions[mapped->position - 1];
        DebugLine line = { mapped->offset, position.line, body->tokens->files.items[position.file] };
        if (lines.count > 1 && VECTOR_LAST(&lines).offset == line.offset)
            lines.count--;
        if (line.line != VECTOR_LAST(&lines).line || !string_equal(line.file, VECTOR_LAST(&lines).file))
            VECTOR_PUSH(emitter->scratch, &lines, line);
    }
    return lines;
}

void describe_routine(Emitter *emitter, const RoutineDescription *description, const DebugMap *map, uint32_t atom)
{
    const Routine *routine = description->body->routine;
    const CallShape *shape = routine_shape(emitter, routine);
    Describer describer = { emitter, debug_start(emitter->scratch),
                            ARENA_ARRAY(emitter->scratch, const DebugMapSlot *, description->watch_limit) };
    DebugWriter *writer = &describer.writer;
    VECTOR_EACH (slot, &map->slots)
        describer.slots[slot->watch] = slot;
    debug_begin(writer, ENTRY_SUBPROGRAM, 0);
    debug_text(writer, ATTRIBUTE_NAME, routine->owner ? emitter->result->atoms.items[atom].text : routine->symbol.text);
    debug_code_range(writer);
    if (shape->result == NO_PARAMETER)
        debug_reference(writer, ATTRIBUTE_TYPE, debug_type(emitter, routine->signature->result));
    VECTOR_EACH (watched, &description->variables)
        write_variable(&describer, watched, routine_link(routine));
    debug_end(writer);
    DebugLines lines = source_lines(emitter, description, map);
    debug_finish(writer, &lines, emitter->arena, &emitter->result->atoms.items[atom]);
    emitter->result->embeds_line = true;
}
