/* `asm` blocks. */
#include "core/pascal/statements/flow.h"

Statement *parse_assembler(Parser *parser)
{
    Position position = parser_position(parser);
    parser_advance(parser);
    parser_expect(parser, TOKEN_ASSEMBLER);
    parser_expect(parser, WORD_END);
    parser_unsupported(parser, position, "inline assembler");
    return statement_new(parser, STATEMENT_BLOCK, position);
}
