#pragma once

#include <span>
#include <string_view>

#include "viewer/app/session.h"
#include "viewer/app/window.h"

namespace ashlar {

struct Shortcut {
  std::string_view keys;
  std::string_view does;
};

/// For the Help tab. The layers show their own keys.
std::span<const Shortcut> shortcutHelp();

void handleShortcuts(const Events& events, Session& session);

}  // namespace ashlar
