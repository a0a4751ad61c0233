/* code_pages.h: constant text between a Windows-numbered code page and UTF-16. What cannot be mapped becomes '?'. */
#pragma once

#include "core/base/text.h"

enum { CODE_PAGE_LATIN_1 = 28591 };

String code_page_decode(Arena *arena, uint16_t code_page, String narrow);
String code_page_encode(Arena *arena, uint16_t code_page, String wide);
