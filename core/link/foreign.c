/* foreign.c: each loaded section of an ELF object becomes an atom, and each global symbol an alias for a place in one.
 *
 * The file is untrusted: every structure is copied out after a check of its bounds. */
#include "core/link/foreign.h"

#include <elf.h>

typedef struct {
    Image *image;
    Atom file; /* its text and contents */
    Name identity;
    bool is_wide, is_member;
    String problem;
    VECTOR(Elf64_Shdr) sections;
    VECTOR(Elf64_Sym) symbols;
    Bytes symbol_texts;
    Atom *section_atoms; /* by section number; those without a name are not loaded */
    AtomList others;
} Foreign;

static bool refuse(Foreign *foreign, const char *reason)
{
    if (!foreign->image->failed)
        image_error(foreign->image, "The object file \"%.*s\" %s", STRING_ARGUMENTS(foreign->file.text), reason);
    return false;
}

static void lack_support(Foreign *foreign, const char *reason)
{
    if (!foreign->is_member)
        refuse(foreign, reason);
    if (!foreign->problem.length)
        foreign->problem = string_format(foreign->image->arena, "The object file \"%.*s\" %s",
                                         STRING_ARGUMENTS(foreign->file.text), reason);
}

static Bytes part_of(Foreign *foreign, Bytes whole, uint64_t offset, uint64_t size)
{
    if (offset <= whole.length && size <= whole.length - offset)
        return string_slice(whole, offset, offset + size);
    refuse(foreign, "is damaged");
    return (Bytes){ 0 };
}

/* Leaves `value` alone if the bytes are not there. */
static void copy_out(Foreign *foreign, Bytes whole, uint64_t offset, void *value, size_t size)
{
    Bytes part = part_of(foreign, whole, offset, size);
    if (part.length)
        memcpy(value, part.data, size);
}

static Bytes contents_of(Foreign *foreign, const Elf64_Shdr *section)
{
    return part_of(foreign, foreign->file.contents, section->sh_offset, section->sh_size);
}

static Elf64_Shdr read_section(Foreign *foreign, uint64_t table, uint32_t number)
{
    Elf64_Shdr wide = { 0 };
    Elf32_Shdr narrow = { 0 };
    if (foreign->is_wide) {
        copy_out(foreign, foreign->file.contents, table + number * sizeof wide, &wide, sizeof wide);
        return wide;
    }
    copy_out(foreign, foreign->file.contents, table + number * sizeof narrow, &narrow, sizeof narrow);
    return (Elf64_Shdr){ narrow.sh_name, narrow.sh_type, narrow.sh_flags, narrow.sh_addr,      narrow.sh_offset,
                         narrow.sh_size, narrow.sh_link, narrow.sh_info,  narrow.sh_addralign, narrow.sh_entsize };
}

static bool read_sections(Foreign *foreign)
{
    Bytes bytes = foreign->file.contents;
    const LinkTarget *target = foreign->image->request->target;
    union {
        Elf32_Ehdr narrow;
        Elf64_Ehdr wide;
    } header;
    if (bytes.length < sizeof header || memcmp(bytes.data, ELFMAG, SELFMAG) != 0)
        return refuse(foreign, bytes.length ? "is not an ELF object" : "was not found, or is empty");
    memcpy(&header, bytes.data, sizeof header);
    if (header.wide.e_type != ET_REL || header.wide.e_machine != target->elf_machine ||
        (header.wide.e_ident[EI_CLASS] == ELFCLASS64) != foreign->is_wide)
        return refuse(foreign, "is not a relocatable object for this target");
    if (!target->dynamic)
        return refuse(foreign, "cannot be linked: that is not supported for this target");
    uint64_t table = foreign->is_wide ? header.wide.e_shoff : header.narrow.e_shoff;
    for (uint32_t i = 0; i < (foreign->is_wide ? header.wide.e_shnum : header.narrow.e_shnum); i++)
        VECTOR_PUSH(foreign->image->arena, &foreign->sections, read_section(foreign, table, i));
    return !foreign->image->failed;
}

static void read_symbols(Foreign *foreign, const Elf64_Shdr *section)
{
    Bytes entries = contents_of(foreign, section);
    size_t size = foreign->is_wide ? sizeof(Elf64_Sym) : sizeof(Elf32_Sym);
    if (section->sh_link < foreign->sections.count)
        foreign->symbol_texts = contents_of(foreign, &foreign->sections.items[section->sh_link]);
    for (size_t offset = 0; offset + size <= entries.length; offset += size) {
        Elf64_Sym wide;
        Elf32_Sym narrow;
        memcpy(foreign->is_wide ? (void *)&wide : &narrow, entries.data + offset, size);
        if (!foreign->is_wide)
            wide = (Elf64_Sym){ narrow.st_name,  narrow.st_info,  narrow.st_other,
                                narrow.st_shndx, narrow.st_value, narrow.st_size };
        VECTOR_PUSH(foreign->image->arena, &foreign->symbols, wide);
    }
}

static String symbol_text(Foreign *foreign, const Elf64_Sym *symbol)
{
    Bytes rest =
        part_of(foreign, foreign->symbol_texts, symbol->st_name, foreign->symbol_texts.length - symbol->st_name);
    return (String){ rest.data, rest.length ? strnlen(rest.data, rest.length) : 0 };
}

static void make_section_atom(Foreign *foreign, uint32_t number)
{
    const Elf64_Shdr *section = &foreign->sections.items[number];
    /* Those that follow another's order are tables for other languages' exceptions. */
    if (!(section->sh_flags & SHF_ALLOC) || section->sh_flags & SHF_LINK_ORDER)
        return;
    if (section->sh_flags & SHF_TLS || section->sh_type == SHT_INIT_ARRAY)
        lack_support(foreign, "has thread-local variables or constructors, which are not supported");
    bool is_zero = section->sh_type == SHT_NOBITS;
    foreign->section_atoms[number] = (Atom){ .name = name_combine(foreign->identity, number),
                                             .text = foreign->file.text,
                                             .section = is_zero                             ? SECTION_ZERO
                                                        : section->sh_flags & SHF_EXECINSTR ? SECTION_CODE
                                                        : section->sh_flags & SHF_WRITE     ? SECTION_DATA
                                                                                            : SECTION_CONSTANT,
                                             .alignment = (uint32_t)section->sh_addralign,
                                             .size = section->sh_size,
                                             .contents = is_zero ? (Bytes){ 0 } : contents_of(foreign, section) };
}

static void add_atom(Foreign *foreign, Atom atom, Relocation relocation)
{
    atom.relocations = arena_copy(foreign->image->arena, &relocation, sizeof relocation);
    atom.relocation_count = relocation.symbol != 0;
    VECTOR_PUSH(foreign->image->arena, &foreign->others, atom);
}

static const Atom *section_of(const Foreign *foreign, const Elf64_Sym *symbol)
{
    bool is_loaded = symbol->st_shndx < foreign->sections.count && foreign->section_atoms[symbol->st_shndx].name;
    return is_loaded ? &foreign->section_atoms[symbol->st_shndx] : NULL;
}

/* A local symbol's name is of its number, so that no other object can mean it. */
static Name symbol_name(Foreign *foreign, uint32_t number)
{
    const Elf64_Sym *symbol = &foreign->symbols.items[number];
    if (ELF64_ST_BIND(symbol->st_info) == STB_LOCAL)
        return name_combine(foreign->identity, foreign->sections.count + number);
    return name_of_bytes(symbol_text(foreign, symbol));
}

static void define_symbol(Foreign *foreign, uint32_t number)
{
    const Elf64_Sym *symbol = &foreign->symbols.items[number];
    const Atom *section = section_of(foreign, symbol);
    Atom atom = { .name = symbol_name(foreign, number),
                  .text = symbol_text(foreign, symbol),
                  .mergeable = foreign->is_member || ELF64_ST_BIND(symbol->st_info) == STB_WEAK };
    if (section) {
        atom.mergeable |= (foreign->sections.items[symbol->st_shndx].sh_flags & SHF_GROUP) != 0;
        add_atom(foreign, atom, (Relocation){ section->name, (int64_t)symbol->st_value, .kind = RELOCATION_ALIAS });
    } else if (symbol->st_shndx == SHN_COMMON) {
        atom = (Atom){ atom.name, atom.text, SECTION_ZERO, (uint32_t)symbol->st_value, true, .size = symbol->st_size };
        add_atom(foreign, atom, (Relocation){ 0 });
    }
}

static Name add_veneer(Foreign *foreign, Name symbol)
{
    const LinkStub *veneer = &foreign->image->request->target->dynamic->veneer;
    Atom atom = { name_combine(foreign->identity, symbol),
                  .section = SECTION_CODE,
                  .alignment = sizeof(uint32_t),
                  .mergeable = true,
                  .size = veneer->size,
                  .contents = { veneer->code, veneer->size } };
    Relocation relocation = veneer->relocations[0];
    relocation.symbol = symbol;
    add_atom(foreign, atom, relocation);
    return atom.name;
}

/* Turns `relocation`, whose offset and addend are set, into one of ours. An addend that was in place is still encoded.
 */
static void translate(Foreign *foreign, uint64_t information, Relocation *relocation)
{
    const LinkTarget *target = foreign->image->request->target;
    uint32_t type = foreign->is_wide ? ELF64_R_TYPE(information) : ELF32_R_TYPE(information);
    uint32_t number = foreign->is_wide ? ELF64_R_SYM(information) : ELF32_R_SYM(information);
    const ForeignRelocation *rule = target->dynamic->foreign_relocations;
    const ForeignRelocation *end = rule + target->dynamic->foreign_relocation_count;
    while (rule < end && rule->type != type)
        rule++;
    if (rule == end || number >= foreign->symbols.count) {
        lack_support(foreign,
                     string_format(foreign->image->arena, "has an unsupported relocation, of type %u", type).data);
        return;
    }
    const Elf64_Sym *symbol = &foreign->symbols.items[number];
    Name name = relocation->symbol = symbol_name(foreign, number);
    relocation->kind = rule->kind;
    if (rule->kind >= RELOCATION_TARGET_FIRST && target->elf_addends_in_place)
        relocation->addend = target->dynamic->read_addend(rule->kind, (uint32_t)relocation->addend);
    if (rule->use == FOREIGN_TABLE_BASE) {
        relocation->symbol = name_of_bytes(STRING("pxx_address_zero"));
    } else if (symbol->st_shndx == SHN_UNDEF) {
        Atom external = { name,
                          symbol_text(foreign, symbol),
                          SECTION_EXTERNAL,
                          .mergeable = true,
                          .is_weak = ELF64_ST_BIND(symbol->st_info) == STB_WEAK,
                          .size = rule->use == FOREIGN_VARIABLE ? target->word_bytes : 0 };
        add_atom(foreign, external, (Relocation){ 0 });
    }
    if (rule->use == FOREIGN_JUMP && symbol->st_shndx == SHN_UNDEF) {
        relocation->symbol = add_veneer(foreign, name);
        relocation->addend += rule->veneer_entry;
    } else if (rule->use == FOREIGN_THROUGH_SLOT) {
        relocation->symbol = atom_slot_name(name);
        VECTOR_PUSH(foreign->image->arena, &foreign->others,
                    atom_slot(foreign->image->arena, name, target->word_bytes));
    }
}

static void read_relocations(Foreign *foreign, const Elf64_Shdr *section)
{
    if (section->sh_info >= foreign->sections.count || !foreign->section_atoms[section->sh_info].name)
        return;
    Atom *atom = &foreign->section_atoms[section->sh_info];
    Bytes entries = contents_of(foreign, section);
    size_t word = foreign->is_wide ? 8 : 4, field_count = section->sh_type == SHT_RELA ? 3 : 2;
    atom->relocation_count = (uint32_t)(entries.length / (field_count * word));
    Relocation *relocations = ARENA_ARRAY(foreign->image->arena, Relocation, atom->relocation_count);
    atom->relocations = relocations;
    for (uint32_t i = 0; i < atom->relocation_count && !foreign->image->failed; i++) {
        uint64_t fields[3] = { 0 };
        for (size_t field = 0; field < field_count; field++)
            memcpy(&fields[field], entries.data + (i * field_count + field) * word, word);
        if (section->sh_type == SHT_REL)
            copy_out(foreign, atom->contents, fields[0], &fields[2], word);
        relocations[i].offset = (uint32_t)fields[0];
        relocations[i].addend = foreign->is_wide ? (int64_t)fields[2] : (int32_t)fields[2];
        translate(foreign, fields[1], &relocations[i]);
    }
}

/* Returns no bytes if it is refused. */
static Bytes convert(Foreign *foreign)
{
    Arena *arena = foreign->image->arena;
    if (!read_sections(foreign))
        return (Bytes){ 0 };
    foreign->section_atoms = ARENA_ARRAY(arena, Atom, foreign->sections.count);
    for (uint32_t i = 0; i < foreign->sections.count; i++) {
        make_section_atom(foreign, i);
        if (foreign->sections.items[i].sh_type == SHT_SYMTAB)
            read_symbols(foreign, &foreign->sections.items[i]);
    }
    for (uint32_t i = 0; i < foreign->symbols.count; i++)
        define_symbol(foreign, i);
    VECTOR_EACH (section, &foreign->sections)
        if (section->sh_type == SHT_REL || section->sh_type == SHT_RELA)
            read_relocations(foreign, section);
    for (uint32_t i = 0; i < foreign->sections.count; i++)
        if (foreign->section_atoms[i].name)
            VECTOR_PUSH(arena, &foreign->others, foreign->section_atoms[i]);
    return foreign->image->failed ? (Bytes){ 0 } : object_write(arena, foreign->others.items, foreign->others.count);
}

bool foreign_convert(Image *image, String name, Bytes contents, bool is_member, LinkInput *input)
{
    Foreign foreign = { image,
                        { .text = name, .contents = contents },
                        name_of_bytes(contents),
                        .is_wide = image->request->target->word_bytes == 8,
                        .is_member = is_member };
    *input = (LinkInput){ .name = name, .is_library = is_member };
    bool is_usable = object_open(convert(&foreign), &input->object);
    input->problem = foreign.problem;
    return is_usable;
}
