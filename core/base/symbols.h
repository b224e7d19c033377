#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "core/base/table.h"

namespace ashlar {

/// A name held once in a table, so that placements stay small and compare as integers.
// NOLINTNEXTLINE(performance-enum-size): an index, with only its first value named
enum class Symbol : std::uint32_t { Empty };
using Symbols = Table<Symbol, std::string>;

class SymbolInterner {
 public:
  SymbolInterner() { intern(""); }

  Symbol intern(std::string_view name) {
    const auto [entry, isNew] = known_.try_emplace(std::string(name));
    if (isNew) entry->second = symbols_.add(entry->first);
    return entry->second;
  }

  Symbols take() && { return std::move(symbols_); }

 private:
  Symbols symbols_;
  std::unordered_map<std::string, Symbol> known_;
};

}  // namespace ashlar
