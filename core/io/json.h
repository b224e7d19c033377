#pragma once

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/error.h"
#include "core/base/names.h"

namespace ashlar {

inline constexpr std::size_t kDeepestJson = 32;

/// A value in a JsonDocument. Each accessor checks what it reads, and throws an InputError that gives the value's path.
class JsonView {
 public:
  JsonView(const nlohmann::json& value, const nlohmann::json& root) : value_(&value), root_(&root) {}

  [[nodiscard]] bool isObject() const;
  [[nodiscard]] bool isArray() const;
  [[nodiscard]] bool isText() const;
  [[nodiscard]] bool isNumber() const;
  [[nodiscard]] bool isFlag() const;

  [[nodiscard]] bool flag() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] double number(double low, double high) const;
  [[nodiscard]] int whole(int low, int high) const;
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] std::size_t oneOf(std::span<const std::string_view> names) const;
  template <class Enum>
  [[nodiscard]] Enum choice() const {
    return static_cast<Enum>(oneOf(kNames<Enum>));
  }

  [[nodiscard]] JsonView operator[](std::string_view key) const;
  [[nodiscard]] std::optional<JsonView> find(std::string_view key) const;
  [[nodiscard]] std::vector<std::pair<std::string_view, JsonView>> members() const;
  void allowOnly(std::span<const std::string_view> keys) const;

  [[nodiscard]] std::vector<JsonView> items(std::size_t most) const;
  /// The items of the list under `key`, or none if the key is absent.
  [[nodiscard]] std::vector<JsonView> itemsOf(std::string_view key, std::size_t most) const;

  /// Accepts a missing "format" or "version", and refuses a foreign format or a newer version.
  void requireFormat(std::string_view format, int version) const;

  [[nodiscard]] std::string dump() const;
  [[noreturn]] void fail(std::string_view problem) const;

  /// Runs `work`, and gives this value's path to any InputError that it throws.
  template <class Work>
  auto blame(const Work& work) const {  // NOLINT(modernize-use-nodiscard): the work may return nothing
    try {
      return work();
    } catch (const InputError& error) {
      fail(error.what());
    }
  }

 private:
  void require(bool holds, std::string_view wanted) const;

  const nlohmann::json* value_;
  const nlohmann::json* root_;
};

/// Parsed JSON. Comments, a UTF-8 byte order mark and CRLF are accepted; a repeated key is not.
class JsonDocument {
 public:
  explicit JsonDocument(std::string_view text);

  [[nodiscard]] JsonView root() const { return {*root_, *root_}; }

 private:
  std::shared_ptr<const nlohmann::json> root_;
};

}  // namespace ashlar
