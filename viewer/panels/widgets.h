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

bool section(const char* title);

/// Faint text at the right end of the last item's line.
void trailing(std::string_view words);

/// A drop-down list that fills `width`. Returns the choice if one was made.
std::optional<std::string_view> choose(Session& session, const char* id, std::string_view shown,
                                       std::span<const std::string_view> choices, float width);

/// The same for the values of an enum, named as its label. Returns whether a choice was made.
template <class Enum>
bool chooseAmong(Session& session, const char* label, Enum& value, float width);

/// One of `columns` equal buttons across `rowWidth`, named "button:LABEL".
bool gridButton(Session& session, std::string_view label, std::size_t number, std::size_t columns, float rowWidth,
                bool isOn = false);

void heading(std::string_view words);

/// A text field. Returns what was typed once the user leaves it.
std::optional<std::string> field(const char* id, std::string shown);

/// A small button at the right end of the last item's line, named "remove:KEY".
bool cross(Session& session, std::string_view key);

struct Tile {
  std::string_view caption;
  std::size_t number;
  std::size_t columns;
  float rowWidth;
  float tallness;  ///< height over width
  bool isOn;
};
/// A captioned picture in a grid, named "tile:CAPTION". Its texture is asked for only while it is in view.
bool tile(Session& session, const Tile& tile, const std::function<GLuint()>& texture);

ImTextureID textureId(GLuint texture);

/// A line of a list. Returns whether it was clicked.
bool row(std::string_view words, bool isSelected, ImGuiSelectableFlags flags = ImGuiSelectableFlags_None);

/// The arrow of a branch in a tree. Returns whether it was clicked.
bool disclosure(bool isOpen);

/// Draws only the lines that are in view, and scrolls to one if asked. All must be one line high.
void longList(std::size_t count, std::optional<std::size_t> toShow, const std::function<void(std::size_t)>& drawLine);

/// An area that takes drags with any button. Returns whether it was clicked without being dragged.
bool canvas(const char* id, ImVec2 size);
bool isDragging();

/// Records where the last item is, under a name that scripts can look up in the state file.
void name(Session& session, std::string control);

template <class Enum>
bool chooseAmong(Session& session, const char* label, Enum& value, float width) {
  const std::optional<std::string_view> chosen = choose(session, label, nameOf(value), kNames<Enum>, width);
  name(session, label);
  if (chosen) value = kAll<Enum>[findName(kNames<Enum>, *chosen).value_or(0)];
  return chosen.has_value();
}

}  // namespace ashlar::widgets
