#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "viewer/app/session.h"
#include "viewer/panels/theme.h"

// Small pieces that several panels use. Text goes in as text, never as a format.
namespace ashlar::widgets {

void text(std::string_view words);
void text(std::string_view words, Colour colour);
void faintText(std::string_view words);
void wrapped(std::string_view words, Colour colour);

/// For the last item.
void tooltip(std::string_view title, std::string_view body, std::string_view footnote = "");

bool section(const char* title, bool startsOpen = true);

/// Faint text at the right end of the last item's line.
void trailing(std::string_view words);

/// A drop-down list that fills `width`. Returns the choice if one was made.
std::optional<std::string_view> choose(const char* id, std::string_view shown,
                                       std::span<const std::string_view> choices, float width);

/// Records where the last item is, under a name that scripts can look up in the state file.
void name(Session& session, std::string control);

}  // namespace ashlar::widgets
