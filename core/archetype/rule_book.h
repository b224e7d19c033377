#pragma once

#include <nlohmann/json.hpp>

#include "core/archetype/archetype.h"

namespace ashlar {

/// An editable copy of an archetype, with all that it inherits written out, so that any rule can be moved.
class RuleBook {
 public:
  RuleBook() : file_(nlohmann::json::object()) {}
  /// Of the archetype that the settings name. A built-in one's copy gets a name of its own.
  explicit RuleBook(const Settings& settings);

  [[nodiscard]] std::string name() const { return file_["name"]; }
  /// Throws InputError unless the name is UTF-8.
  void rename(std::string_view name);

  /// The table's rules as a file has them, disabled ones included.
  nlohmann::json& rows(RuleTable table) { return file_[std::string(nameOf(table))]; }
  void move(RuleTable table, std::size_t from, std::size_t to);
  /// Puts a copy of a rule, or in an empty table a plain one, before it under a new name.
  void add(RuleTable table, std::size_t before);

  /// The settings, using this archetype. Throws InputError for a mistake in it.
  [[nodiscard]] Settings appliedTo(Settings settings) const;
  /// An archetype file, with one rule to a line.
  [[nodiscard]] std::string fileText() const;

 private:
  nlohmann::json file_;
};

}  // namespace ashlar
