/* assets.h: the files of this folder, built into the program. */
#pragma once

#include "core/base/text.h"

/* X(name, path from the project's root) */
/* clang-format off */
#define ASSETS(X) \
    X(openapi_json, "daemon/web/openapi.json") \
    X(dashboard_html, "daemon/web/dashboard.html") \
    X(dashboard_js, "daemon/web/dashboard.js") \
    X(dashboard_css, "daemon/web/dashboard.css")
/* clang-format on */

#define X(name, path) extern const char asset_##name[];
ASSETS(X)
#undef X

#define ASSET(name) string_from(asset_##name)
