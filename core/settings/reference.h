#pragma once

#include <string>

namespace ashlar {

/// Every setting with its default, range and meaning, as Markdown tables by group.
std::string settingsReference();

}  // namespace ashlar
