/* The directives that follow a routine's header or a procedural type. */
#include "core/pascal/declarations/routines.h"

enum {
    TOP_LEVEL = PLACE_INTERFACE | PLACE_IMPLEMENTATION,
    OUTSIDE_TYPES = TOP_LEVEL | PLACE_NESTED,
    WITH_BODY = PLACE_IMPLEMENTATION | PLACE_NESTED,
    ANY_ROUTINE = OUTSIDE_TYPES | PLACE_MEMBER,
    ANYWHERE = ANY_ROUTINE | PLACE_TYPE
};

typedef struct {
    uint8_t places;     /* HeaderPlace; 0 for a word that is no directive */
    uint8_t convention; /* one more than the Convention that it selects, or 0 */
    uint32_t flags;     /* RoutineFlag */
    uint32_t excludes;  /* the RoutineFlags that it cannot be combined with */
} Directive;

#define CONVENTION(which) \
    { \
        .places = ANYWHERE, .convention = CONVENTION_##which + 1 \
    }

static const Directive directives[TOKEN_KIND_COUNT] = {
    [WORD_ABSTRACT] = { .places = PLACE_MEMBER, .flags = ROUTINE_IS_ABSTRACT },
    [WORD_ALIAS] = { .places = ANY_ROUTINE, .flags = ROUTINE_IS_PUBLIC, .excludes = ROUTINE_IS_EXTERNAL },
    [WORD_ASSEMBLER] = { .places = ANY_ROUTINE, .flags = ROUTINE_IS_ASSEMBLER, .excludes = ROUTINE_IS_EXTERNAL },
    [WORD_CDECL] = CONVENTION(CDECL),
    [WORD_COMPILERPROC] = { .places = OUTSIDE_TYPES },
    [WORD_CPPDECL] = CONVENTION(CDECL),
    [WORD_DISPID] = { .places = PLACE_MEMBER },
    [WORD_DYNAMIC] = { .places = PLACE_MEMBER,
                       .flags = ROUTINE_IS_VIRTUAL,
                       .excludes = ROUTINE_IS_OVERRIDE | ROUTINE_IS_INLINE },
    [WORD_ENUMERATOR] = { .places = PLACE_MEMBER },
    [WORD_EXPORT] = { .places = TOP_LEVEL,
                      .flags = ROUTINE_IS_EXPORT,
                      .excludes = ROUTINE_IS_EXTERNAL | ROUTINE_IS_INLINE },
    [WORD_EXTERNAL] = { .places = TOP_LEVEL,
                        .flags = ROUTINE_IS_EXTERNAL,
                        .excludes = ROUTINE_IS_PUBLIC | ROUTINE_IS_INLINE | ROUTINE_IS_INTERRUPT },
    [WORD_FAR] = { .places = OUTSIDE_TYPES | PLACE_TYPE },
    [WORD_FAR16] = { .places = OUTSIDE_TYPES | PLACE_TYPE },
    [WORD_FINAL] = { .places = PLACE_MEMBER, .flags = ROUTINE_IS_FINAL },
    [WORD_FORWARD] = { .places = WITH_BODY, .flags = ROUTINE_IS_FORWARD, .excludes = ROUTINE_IS_EXTERNAL },
    [WORD_HARDFLOAT] = CONVENTION(DEFAULT),
    [WORD_INLINE] = { .places = ANY_ROUTINE,
                      .flags = ROUTINE_IS_INLINE,
                      .excludes = ROUTINE_IS_NEVER_INLINE | ROUTINE_IS_VIRTUAL | ROUTINE_IS_EXTERNAL |
                                  ROUTINE_IS_EXPORT | ROUTINE_IS_INTERRUPT },
    [WORD_INTERRUPT] = { .places = TOP_LEVEL,
                         .flags = ROUTINE_IS_INTERRUPT,
                         .excludes = ROUTINE_IS_EXTERNAL | ROUTINE_IS_INLINE },
    [WORD_INTRINSIC] = { .places = OUTSIDE_TYPES, .flags = ROUTINE_IS_INTRINSIC },
    [WORD_IOCHECK] = { .places = ANY_ROUTINE, .flags = ROUTINE_CHECKS_IO },
    [WORD_LOCAL] = { .places = WITH_BODY, .flags = ROUTINE_IS_LOCAL },
    [WORD_MESSAGE] = { .places = PLACE_MEMBER },
    [WORD_MS_ABI_CDECL] = CONVENTION(MICROSOFT),
    [WORD_MS_ABI_DEFAULT] = CONVENTION(MICROSOFT),
    [WORD_MWPASCAL] = CONVENTION(CDECL),
    [WORD_NEAR] = { .places = ANYWHERE },
    [WORD_NOINLINE] = { .places = ANY_ROUTINE, .flags = ROUTINE_IS_NEVER_INLINE, .excludes = ROUTINE_IS_INLINE },
    [WORD_NORETURN] = { .places = ANY_ROUTINE, .flags = ROUTINE_NEVER_RETURNS },
    [WORD_NOSTACKFRAME] = { .places = ANYWHERE, .flags = ROUTINE_HAS_NO_FRAME },
    [WORD_OLDFPCCALL] = CONVENTION(STDCALL),
    [WORD_OVERLOAD] = { .places = ANY_ROUTINE, .flags = ROUTINE_IS_OVERLOAD },
    [WORD_OVERRIDE] = { .places = PLACE_MEMBER,
                        .flags = ROUTINE_IS_VIRTUAL | ROUTINE_IS_OVERRIDE,
                        .excludes = ROUTINE_IS_VIRTUAL | ROUTINE_IS_INLINE },
    [WORD_PASCAL] = CONVENTION(PASCAL),
    [WORD_PUBLIC] = { .places = OUTSIDE_TYPES, .flags = ROUTINE_IS_PUBLIC, .excludes = ROUTINE_IS_EXTERNAL },
    [WORD_REGISTER] = CONVENTION(DEFAULT),
    [WORD_REINTRODUCE] = { .places = PLACE_MEMBER, .excludes = ROUTINE_IS_OVERRIDE },
    [WORD_RTLPROC] = { .places = ANY_ROUTINE, .flags = ROUTINE_TAKES_ANY_CODE_PAGE },
    [WORD_SAFECALL] = CONVENTION(SAFECALL),
    [WORD_SAVEREGISTERS] = { .places = ANYWHERE },
    [WORD_SOFTFLOAT] = CONVENTION(DEFAULT),
    [WORD_STATIC] = { .places = PLACE_MEMBER | PLACE_IMPLEMENTATION, .flags = ROUTINE_IS_STATIC },
    [WORD_STDCALL] = CONVENTION(STDCALL),
    [WORD_SYSV_ABI_CDECL] = CONVENTION(CDECL),
    [WORD_SYSV_ABI_DEFAULT] = CONVENTION(DEFAULT),
    [WORD_VARARGS] = { .places = ANYWHERE },
    [WORD_VECTORCALL] = CONVENTION(DEFAULT),
    [WORD_VIRTUAL] = { .places = PLACE_MEMBER,
                       .flags = ROUTINE_IS_VIRTUAL,
                       .excludes = ROUTINE_IS_OVERRIDE | ROUTINE_IS_INLINE },
    [WORD_WEAKEXTERNAL] = { .places = OUTSIDE_TYPES,
                            .flags = ROUTINE_IS_EXTERNAL | ROUTINE_IS_WEAK,
                            .excludes = ROUTINE_IS_PUBLIC },
    [WORD_WINAPI] = CONVENTION(CDECL),
};

Convention default_convention(const Parser *parser)
{
    uint8_t convention = directives[parser_switches(parser)->convention].convention;
    return convention ? convention - 1 : CONVENTION_DEFAULT;
}

/* `name@GLIBC_2.2.5` asks for the oldest version, which is what the loader gives to a reference that names none. */
static String without_symbol_version(String name)
{
    const char *version = name.length ? memmem(name.data, name.length, "@GLIBC_", strlen("@GLIBC_")) : NULL;
    return version ? string_slice(name, 0, (size_t)(version - name.data)) : name;
}

static void parse_external(Parser *parser, Header *header)
{
    if (!parser_at(parser, TOKEN_SEMICOLON) && !parser_at(parser, WORD_NAME) && !parser_at(parser, TOKEN_CLOSE_BRACKET))
        header->library = parse_text_constant(parser);
    header->link_text = parser_accept(parser, WORD_NAME) ? without_symbol_version(parse_text_constant(parser))
                                                         : token_text(&header->name);
    if (parser_accept(parser, WORD_INDEX))
        parse_constant(parser);
    else if (!header->link_text.length)
        parser_error(parser, parser_position(parser), "An import name is required");
}

static void parse_message(Parser *parser, Header *header)
{
    if (header->message)
        parser_error(parser, parser_position(parser), "Only one message can be used per method");
    Expression *message = parse_declared_constant(parser);
    if (message->type->kind != TYPE_INTEGER)
        message = expression_convert(parser, message, parser->types->short_string);
    header->message = message->kind == EXPRESSION_CONSTANT ? message : NULL;
}

static void parse_enumerator_role(Parser *parser, Header *header)
{
    const Token *role = parser_expect(parser, TOKEN_IDENTIFIER);
    if (role->value != name_of_identifier(STRING("MoveNext")))
        parser_error(parser, role->position, "Invalid enumerator identifier");
    else if (header->signature->result->kind != TYPE_BOOLEAN)
        parser_error(parser, role->position, "Enumerator MoveNext must be a function that returns a Boolean");
    header->is_move_next = true;
}

static void parse_public_name(Parser *parser, Header *header)
{
    String name = parse_text_constant(parser);
    if (header->link_text.length && !string_equal(header->link_text, name))
        VECTOR_PUSH(parser->arena, &header->aliases, header->link_text);
    header->link_text = name;
}

static void parse_directive_arguments(Parser *parser, Header *header, TokenKind word)
{
    switch (word) {
    case WORD_EXTERNAL:
    case WORD_WEAKEXTERNAL:
        parse_external(parser, header);
        break;
    case WORD_PUBLIC:
        if (parser_accept(parser, WORD_NAME))
            parse_public_name(parser, header);
        break;
    case WORD_ALIAS:
        parser_expect(parser, TOKEN_COLON);
        parse_public_name(parser, header);
        break;
    case WORD_INTRINSIC:
        header->link_text = parse_text_constant(parser);
        break;
    case WORD_MESSAGE:
        parse_message(parser, header);
        break;
    case WORD_DISPID:
        parse_integer_constant(parser, &(Ordinal){ 0 });
        break;
    case WORD_ENUMERATOR:
        parse_enumerator_role(parser, header);
        break;
    case WORD_VARARGS:
        header->signature->has_c_varargs = true;
        break;
    case WORD_REINTRODUCE:
        header->is_reintroduced = true;
        break;
    default:
        break;
    }
}

static bool may_be_static(const Header *header)
{
    return header->owner && (header->flags & ROUTINE_IS_CLASS_METHOD
                                 ? header->kind != ROUTINE_OPERATOR
                                 : header->kind == ROUTINE_PLAIN &&
                                       (header->owner->kind == TYPE_OBJECT || type_is_error(header->owner)));
}

static bool suits_header(TokenKind word, const Header *header)
{

    switch (word) {
    case WORD_STATIC:
        return may_be_static(header);
    case WORD_ABSTRACT:
    case WORD_FINAL:
        return header->flags & ROUTINE_IS_VIRTUAL || header->owner->kind == TYPE_INTERFACE;
    case WORD_INLINE:
    case WORD_MESSAGE:
    case WORD_PASCAL:
    case WORD_SAFECALL:
    case WORD_STDCALL:
        return header->kind == ROUTINE_PLAIN || header->kind == ROUTINE_OPERATOR;
    default:
        return true;
    }
}

static const Directive *directive_named(const Parser *parser, TokenKind word)
{
    return &directives[word == WORD_C && parser_mode(parser) == MODE_MACPAS ? WORD_CDECL : word];
}

static void parse_directive(Parser *parser, Header *header)
{
    const Token *token = parser->token;
    const Directive *directive = directive_named(parser, token->word);
    const char *word = token_kind_spelling(token->word);
    if (!directive->places)
        parser_syntax_error(parser, "Unknown procedure directive \"%.*s\"", STRING_ARGUMENTS(token_text(token)));
    if (!(directive->places & header->place) || !suits_header(token->word, header))
        parser_error(parser, token->position, "Procedure directive \"%s\" is not allowed here", word);
    else if (header->flags & directive->excludes)
        parser_error(parser, token->position, "Procedure directive \"%s\" has conflicts with other directives", word);
    else if (token->word != WORD_INLINE || parser_has_switch(parser, SWITCH_INLINE))
        header->flags |= directive->flags;
    if (directive->convention) {
        header->signature->convention = directive->convention - 1;
        header->has_convention = true;
        header->is_vectorcall = token->word == WORD_VECTORCALL;
    }
    parser_advance(parser);
    parse_directive_arguments(parser, header, token->word);
}

static bool at_routine_directive(Parser *parser, const Header *header)
{
    TokenKind word = parser->token->word;
    if (!directive_named(parser, word)->places || (word == WORD_PUBLIC && header->place == PLACE_MEMBER))
        return false;
    return word == WORD_ALIAS || header->place != PLACE_MEMBER || parser_at_directive(parser, word);
}

/* Reads one directive, a bracketed list of them, or some hints. */
static bool parse_directive_group(Parser *parser, Header *header)
{
    if (parser_accept(parser, TOKEN_OPEN_BRACKET)) {
        while (!parser_at(parser, TOKEN_CLOSE_BRACKET)) {
            parse_directive(parser, header);
            if (!parser_accept(parser, TOKEN_COMMA))
                break;
        }
        parser_expect(parser, TOKEN_CLOSE_BRACKET);
        return true;
    }
    if (at_routine_directive(parser, header)) {
        parse_directive(parser, header);
        return true;
    }
    return parse_usage_hints(parser, &header->hints);
}

static bool is_aggregate(const Type *type)
{
    return type->kind == TYPE_RECORD || type->kind == TYPE_ARRAY;
}

/* On Linux `vectorcall` is the usual convention, but for aggregates, which it may spread over vector registers. That
 * shows only to code that pxx has not compiled. */
static void check_vectorcall(Parser *parser, const Header *header)
{
    const uint32_t foreign = ROUTINE_IS_EXTERNAL | ROUTINE_IS_PUBLIC | ROUTINE_IS_ASSEMBLER;
    bool has_aggregate = is_aggregate(header->signature->result);
    VECTOR_EACH (parameter, &header->signature->parameters)
        has_aggregate |=
            is_aggregate(parameter->type) && (parameter->passing == PASS_VALUE || parameter->passing == PASS_CONST);
    if (has_aggregate && (header->flags & foreign || header->place == PLACE_TYPE))
        parser_unsupported(parser, header->end, "vectorcall with records or arrays by value, to or from other code");
}

static void check_directives(Parser *parser, Header *header)
{
    Convention convention = header->signature->convention;
    bool has_own_body = header->place & WITH_BODY && !(header->flags & (ROUTINE_IS_EXTERNAL | ROUTINE_IS_FORWARD));
    if (header->signature->has_c_varargs &&
        (has_own_body || (convention != CONVENTION_CDECL && convention != CONVENTION_MICROSOFT)))
        parser_error(parser, parser_position(parser),
                     "VarArgs directive without CDecl, CPPDecl or MWPascal and External");
    if (header->has_convention ? header->is_vectorcall : parser_switches(parser)->convention == WORD_VECTORCALL)
        check_vectorcall(parser, header);
    VECTOR_EACH (parameter, &header->signature->parameters) {
        if (convention != CONVENTION_CDECL || !type_has(parameter->type, TYPE_IS_ARRAY_OF_CONST))
            continue;
        if (has_own_body)
            parser_error(parser, parameter->position, "Only an external CDECL routine can take an array of const");
        else if (parameter != &VECTOR_LAST(&header->signature->parameters))
            parser_error(parser, parameter->position, "C array of const must be the last argument");
    }
    if (header->flags & ROUTINE_IS_PUBLIC && !header->link_text.length && convention == CONVENTION_CDECL)
        header->link_text = token_text(&header->name);
}

void parse_routine_directives(Parser *parser, Header *header)
{
    bool has_semicolon = parser_accept(parser, TOKEN_SEMICOLON), has_directive = false;
    for (; parse_directive_group(parser, header); has_directive = true)
        has_semicolon = parser_accept(parser, TOKEN_SEMICOLON);
    if (!has_semicolon && !has_directive && !(header->place == PLACE_MEMBER && parser_at(parser, WORD_END)))
        parser_expected(parser, TOKEN_SEMICOLON);
    check_directives(parser, header);
}

/* After a semicolon, the word may as well start the next declaration. */
static bool at_type_directive(Parser *parser, uint32_t distance)
{
    if (!(directives[parser_peek(parser, distance)->word].places & PLACE_TYPE))
        return false;
    TokenKind next = parser_peek(parser, distance + 1)->kind;
    return next != TOKEN_COLON && next != TOKEN_COMMA;
}

void parse_procedure_type_directives(Parser *parser, Signature *signature)
{
    Header header = { .place = PLACE_TYPE, .signature = signature };
    while (at_type_directive(parser, parser_at(parser, TOKEN_SEMICOLON))) {
        parser_accept(parser, TOKEN_SEMICOLON);
        parse_directive(parser, &header);
    }
}
