/* allocator.h: the state that the allocator's phases share. A position is the index of an instruction. */
#pragma once

#include "core/backend/allocator/allocate.h"

enum { NO_POSITION = INT32_MAX };

/* Indexed by value, and meaningful for those that name a variable. */
typedef struct {
    RegisterSet avoided; /* those that instructions other than calls take while it is live */
    Register location, hint;
    Register exit_location; /* at the start of the edge that is being resolved */
    uint8_t register_class;
    bool is_constant;
    int32_t next_use, last_use; /* around the scan's position */
    int32_t dies_at;
    uint32_t stamp;        /* equals the allocator's while it belongs to the set in hand */
    uint32_t redefined_at; /* the edge on which a phi last gave it another value, plus 1 */
    uint32_t home_loop;    /* the loop at whose header it is in `hint` */
    uint32_t slot_readers; /* among the pending moves */
    MirValue partner;      /* a variable whose register would save a move */
    /* Sums of frequencies. */
    float calls_crossed, definitions, evictions, loop_uses;
} Variable;

typedef struct {
    RegisterSet occupied;
    RegisterSet clean; /* their variables are in their slots too */
    MirValue *holders;
} RegisterState;

/* Lists whose links are indices into one vector. */
typedef struct {
    MirValue value;
    uint32_t next;
} ValueLink;

typedef struct {
    uint32_t live_in, live_out; /* lists in `links`; the block's own phis are not live in */
    uint32_t pressure[CLASS_COUNT], call_pressure[CLASS_COUNT];
    RegisterState entry, exit;
} BlockFacts;

/* A closed range of half positions: 2n is where instruction n reads, and 2n + 1 where it writes. */
typedef struct {
    uint32_t from, to;
} Segment;

/* A register, or else the slot of `variable`, or its value if that is a constant. */
typedef struct {
    Register reg;
    MirValue variable;
} Place;

typedef struct {
    Place to, from;
} Move;

typedef struct {
    MirFunction *function;
    Arena *arena;
    const RegisterFile *file;
    Variable *variables;
    BlockFacts *blocks;
    VECTOR(ValueLink) links;
    VECTOR(Segment) segments;
    uint32_t *first_segment;  /* by value, and one more; only values that phis touch have any */
    uint32_t *phi_neighbours; /* by value, a list in `links` */
    int32_t *next_uses;       /* by operand: the next position that reads its variable */
    uint32_t stamp;
    MirValue scratch[CLASS_COUNT][2]; /* slots for a cycle of moves, and for a borrowed register */
    VECTOR(Move) moves;
    bool stores_on_eviction;

    /* The scan. */
    RegisterState state;
    RegisterSet homes; /* occupied at the current loop's header */
    const MirBlock *block;
    int32_t position;
    int32_t loop_start, loop_end; /* both 0 outside loops */
} Allocator;

/* NOLINTBEGIN(bugprone-macro-parentheses): `link` is a declared name. */
#define LINK_EACH(link, allocator, head) \
    for (const ValueLink *link = &(allocator)->links.items[head]; link->value; \
         link = &(allocator)->links.items[link->next])
/* NOLINTEND(bugprone-macro-parentheses) */

static inline void link_prepend(Allocator *allocator, uint32_t *head, MirValue value)
{
    VECTOR_PUSH(allocator->arena, &allocator->links, (ValueLink){ value, *head });
    *head = allocator->links.count - 1;
}

static inline MirValue variable_name(const Allocator *allocator, MirValue value)
{
    return allocator->function->values.items[value].variable;
}

static inline Variable *variable_of(const Allocator *allocator, MirValue value)
{
    return &allocator->variables[variable_name(allocator, value)];
}

static inline void add_step(Allocator *allocator, MirStep step)
{
    VECTOR_PUSH(allocator->arena, &allocator->function->steps, step);
}

/* The callee-saved registers whose first use would cost a save and a restore. */
static inline RegisterSet untouched_registers(const Allocator *allocator)
{
    return allocator->file->callee_saved & ~allocator->function->written;
}

static inline void occupy_register(Allocator *allocator, Register reg, MirValue variable, bool clean)
{
    allocator->state.holders[reg] = variable;
    allocator->state.occupied |= REGISTER_BIT(reg);
    allocator->state.clean = (allocator->state.clean & ~REGISTER_BIT(reg)) | (RegisterSet)clean << reg;
    allocator->function->written |= REGISTER_BIT(reg);
    allocator->variables[variable].location = reg;
}

static inline void release_register(Allocator *allocator, Register reg)
{
    allocator->variables[allocator->state.holders[reg]].location = NO_REGISTER;
    allocator->state.occupied &= ~REGISTER_BIT(reg);
}

/* Tells whether the current loop's header has the variable in a register, which is then its hint. */
static inline bool has_home(const Allocator *allocator, const Variable *variable)
{
    return variable->home_loop && variable->home_loop == allocator->block->loop;
}

/* The phases. */
void find_liveness(Allocator *allocator);
void coalesce_phis(Allocator *allocator);
void note_uses(Allocator *allocator);
void enter_block(Allocator *allocator, uint32_t index);
void plan_loop(Allocator *allocator, const MirLoop *loop);
void scan_instruction(Allocator *allocator);
void resolve_edges(Allocator *allocator);
void place_stores(Allocator *allocator);

/* choose.c */

/* Tells whether the calls that the variable crosses would repay saving another register. */
bool deserves_saved_register(const Variable *variable);
/* Returns the best of `available`, which is not empty. `suggestion` is NO_REGISTER or would save a move. */
Register choose_free_register(const Allocator *allocator, const Variable *variable, RegisterSet available,
                              Register suggestion);
/* The same, but evicts a variable if all of `allowed` are occupied. */
Register choose_register(Allocator *allocator, const Variable *variable, RegisterSet allowed, Register suggestion);
/* Returns the member of `occupied` whose variable is needed soonest. */
Register most_urgent_register(const Allocator *allocator, RegisterSet occupied);
void evict_register(Allocator *allocator, Register reg);

/* moves.c */

void reserve_slot(Allocator *allocator, MirValue variable);
void store_on_eviction(Allocator *allocator, MirValue variable, Register from, float frequency);
void copy_to_register(Allocator *allocator, Register to, Place from);
/* Collects moves that happen at once. `resolve_moves` puts them in sequence, and may change any register that is
 * neither `busy` nor among them. */
void add_move(Allocator *allocator, Place to, Place from);
void resolve_moves(Allocator *allocator, RegisterSet busy);
