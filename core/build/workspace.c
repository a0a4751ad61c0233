#include "core/build/workspace.h"

struct Project {
    Arena arena;
    Digest identity;
    bool is_spoilt;
    Table units;
    Project *older;
};

struct Workspace {
    Arena arena;
    Project *newest;
    uint64_t serial;
    VECTOR(ParsedUnit *) retired_parsed;
    VECTOR(CompiledUnit *) retired_compiled;
};

/* For a structure whose first field is the arena that holds it. */
static void *create_in_own_arena(size_t size)
{
    Arena arena = { 0 };
    Arena *structure = arena_allocate(&arena, size);
    *structure = arena;
    return structure;
}

static void release_own_arena(const Arena *own)
{
    Arena arena = *own;
    arena_release(&arena);
}

ParsedUnit *parsed_unit_create(void)
{
    ParsedUnit *parsed = create_in_own_arena(sizeof(ParsedUnit));
    parsed->inquiry.arena = &parsed->arena;
    return parsed;
}

static void parsed_unit_release(ParsedUnit *parsed)
{
    if (!parsed)
        return;
    if (parsed->unit)
        pascal_unit_release(parsed->unit);
    release_own_arena(&parsed->arena);
}

CompiledUnit *compiled_unit_create(void)
{
    return create_in_own_arena(sizeof(CompiledUnit));
}

void compiled_unit_release(CompiledUnit *compiled)
{
    if (compiled)
        release_own_arena(&compiled->arena);
}

static void release_project(Project *project)
{
    for (uint32_t i = 0; i < project->units.capacity; i++) {
        KeptUnit *kept = project->units.entries[i].value;
        if (kept) {
            parsed_unit_release(kept->parsed);
            compiled_unit_release(kept->compiled);
        }
    }
    release_own_arena(&project->arena);
}

static size_t project_size(const Project *project)
{
    size_t size = project->arena.reserved;
    for (uint32_t i = 0; i < project->units.capacity; i++) {
        const KeptUnit *kept = project->units.entries[i].value;
        if (kept && kept->parsed)
            size += kept->parsed->arena.reserved + pascal_unit_memory(kept->parsed->unit);
        if (kept && kept->compiled)
            size += kept->compiled->arena.reserved;
    }
    return size;
}

Workspace *workspace_create(void)
{
    return create_in_own_arena(sizeof(Workspace));
}

size_t workspace_trim(Workspace *workspace, size_t budget)
{
    size_t total = 0;
    for (Project **link = &workspace->newest; *link;) {
        Project *project = *link;
        size_t size = project->is_spoilt ? SIZE_MAX : project_size(project);
        if (size <= budget - total) {
            total += size;
            link = &project->older;
        } else {
            *link = project->older;
            release_project(project);
        }
    }
    return total;
}

void workspace_destroy(Workspace *workspace)
{
    if (!workspace)
        return;
    workspace_sweep(workspace);
    workspace_trim(workspace, 0);
    release_own_arena(&workspace->arena);
}

uint64_t workspace_next_serial(Workspace *workspace)
{
    return ++workspace->serial;
}

Project *workspace_project(Workspace *workspace, Digest identity)
{
    Project **link = &workspace->newest;
    while (*link && ((*link)->is_spoilt || !digest_equal((*link)->identity, identity)))
        link = &(*link)->older;
    Project *project = *link ? *link : create_in_own_arena(sizeof(Project));
    *link = project->older;
    project->identity = identity;
    project->older = workspace->newest;
    return workspace->newest = project;
}

void project_spoil(Project *project)
{
    project->is_spoilt = true;
}

KeptUnit *project_unit(Project *project, Name name)
{
    void **kept = table_slot(&project->arena, &project->units, name);
    if (!*kept)
        *kept = ARENA_NEW(&project->arena, KeptUnit);
    return *kept;
}

void workspace_retire_parsed(Workspace *workspace, ParsedUnit *parsed)
{
    VECTOR_PUSH(&workspace->arena, &workspace->retired_parsed, parsed);
}

void workspace_retire_compiled(Workspace *workspace, CompiledUnit *compiled)
{
    VECTOR_PUSH(&workspace->arena, &workspace->retired_compiled, compiled);
}

void workspace_sweep(Workspace *workspace)
{
    while (workspace->retired_parsed.count)
        parsed_unit_release(VECTOR_POP(&workspace->retired_parsed));
    while (workspace->retired_compiled.count)
        compiled_unit_release(VECTOR_POP(&workspace->retired_compiled));
}
