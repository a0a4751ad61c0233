#include "core/pascal/intrinsics/intrinsics.h"

#include "core/pascal/intrinsics/arguments.h"

static const struct {
    const char *name;
    IntrinsicRule *rule;
    int variant;
} intrinsics[] = {
    { "Abs", parse_abs, 0 },
    { "Addr", parse_addr, 0 },
    { "Aligned", parse_alignment, 0 },
    { "Assert", parse_assert, 0 },
    { "Assigned", parse_assigned, 0 },
    { "BitSizeOf", parse_bit_size_of, 0 },
    { "Break", parse_loop_jump, STATEMENT_BREAK },
    { "Chr", parse_chr, 0 },
    { "Concat", parse_concat, 0 },
    { "Continue", parse_loop_jump, STATEMENT_CONTINUE },
    { "Copy", parse_copy, 0 },
    { "Dec", parse_increment, -1 },
    { "Default", parse_default, 0 },
    { "Delete", parse_delete, 0 },
    { "Dispose", parse_dispose, 0 },
    { "Exclude", parse_set_change, PRIMITIVE_EXCLUDE },
    { "Exit", parse_exit, 0 },
    { "Fail", parse_fail, 0 },
    { "Finalize", parse_lifetime, PRIMITIVE_FINALIZE },
    { "GetTypeKind", parse_type_kind, 0 },
    { "High", parse_bound, BOUND_HIGH },
    { "Inc", parse_increment, +1 },
    { "Include", parse_set_change, PRIMITIVE_INCLUDE },
    { "Initialize", parse_lifetime, PRIMITIVE_INITIALIZE },
    { "Insert", parse_insert, 0 },
    { "IsManagedType", parse_is_managed, 0 },
    { "Length", parse_length, 0 },
    { "Low", parse_bound, BOUND_LOW },
    { "New", parse_new, 0 },
    { "Odd", parse_odd, 0 },
    { "Ofs", parse_offset, 0 },
    { "Ord", parse_ord, 0 },
    { "Pack", parse_pack, true },
    { "Pred", parse_step, -1 },
    { "Read", parse_read, TRANSFER_PLAIN },
    { "ReadLn", parse_read, TRANSFER_LINE },
    { "ReadStr", parse_read, TRANSFER_STRING },
    { "Seg", parse_segment, 0 },
    { "SetLength", parse_set_length, 0 },
    { "SetString", parse_set_string, 0 },
    { "SizeOf", parse_size_of, 0 },
    { "Slice", parse_slice, 0 },
    { "Sqr", parse_sqr, 0 },
    { "Str", parse_str, 0 },
    { "Succ", parse_step, +1 },
    { "TypeInfo", parse_type_info, 0 },
    { "TypeOf", parse_type_of, 0 },
    { "Unaligned", parse_alignment, EXPRESSION_IS_UNALIGNED },
    { "Unpack", parse_pack, false },
    { "Val", parse_val, 0 },
    { "Write", parse_write, TRANSFER_PLAIN },
    { "WriteLn", parse_write, TRANSFER_LINE },
    { "WriteStr", parse_write, TRANSFER_STRING },
    { "pxx_current_routine", parse_current_routine, 0 },
};

uint32_t intrinsic_count(void)
{
    return COUNT_OF(intrinsics);
}

String intrinsic_name(uint32_t intrinsic)
{
    return string_from(intrinsics[intrinsic].name);
}

Expression *parse_intrinsic(Parser *parser, uint32_t intrinsic, Position position)
{
    return intrinsics[intrinsic].rule(
        &(Use){ parser, position, intrinsics[intrinsic].name, intrinsics[intrinsic].variant });
}
