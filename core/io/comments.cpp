#include "core/io/comments.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace ashlar {
namespace {

/// A string, a comment, or else one character, from the front of valid JSON.
std::string_view firstToken(std::string_view text) {
  if (text.starts_with("//")) return text.substr(0, text.find_first_of("\r\n"));
  if (text.starts_with("/*")) return text.substr(0, text.find("*/", 2) + 2);
  std::size_t last = 0;
  if (text.starts_with('"')) {
    for (last = 1; text[last] != '"'; ++last) last += text[last] == '\\' ? 1 : 0;
  }
  return text.substr(0, last + 1);
}

/// Follows an object's tokens, to know its top-level keys.
class Outline {
 public:
  /// Returns whether the token is such a key.
  bool pass(std::string_view token) {
    if (token == "{" || token == "[") ++depth_;
    if (token == "}" || token == "]") --depth_;
    if (depth_ == 1 && (token == "{" || token == ",")) isBetweenMembers_ = true;
    return token.starts_with('"') && std::exchange(isBetweenMembers_, false);
  }
  [[nodiscard]] bool isInMember() const { return depth_ > 0 && !isBetweenMembers_; }

 private:
  int depth_ = 0;
  bool isBetweenMembers_ = false;
};

constexpr std::string_view kHead = "{";  // stands for a key, for what comes before the object
constexpr std::string_view kFoot = "}";

std::multimap<std::string_view, std::string_view> commentsByKey(std::string_view text) {
  std::multimap<std::string_view, std::string_view> comments;
  std::vector<std::string_view> waiting;
  const auto giveTo = [&](std::string_view key) {
    for (const std::string_view comment : std::exchange(waiting, {})) comments.emplace(key, comment);
  };
  Outline outline;
  std::string_view key;
  bool isBesideMember = false;
  for (std::string_view token; !text.empty(); text.remove_prefix(token.size())) {
    token = firstToken(text);
    if (token.starts_with('/')) waiting.push_back(token);
    if (token == kHead && key.empty()) giveTo(kHead);
    if (outline.pass(token)) key = token;
    isBesideMember = outline.isInMember() || (isBesideMember && token != "\n");
    if (isBesideMember) giveTo(key);
  }
  giveTo(kFoot);
  return comments;
}

}  // namespace

std::string withCommentsOf(std::string_view old, std::string_view fresh) {
  constexpr bool kAllowComments = true;
  if (old.find('\0') != std::string_view::npos || !nlohmann::json::accept(old, kAllowComments))
    return std::string(fresh);
  auto comments = commentsByKey(old);
  std::string text;
  const auto place = [&](std::string_view key, std::string_view indent) {
    const auto [first, last] = comments.equal_range(key);
    std::for_each(first, last, [&](const auto& held) { text.append(held.second).append("\n").append(indent); });
    comments.erase(first, last);
  };
  place(kHead, "");
  Outline outline;
  for (std::string_view token; !fresh.empty(); fresh.remove_prefix(token.size())) {
    token = firstToken(fresh);
    if (outline.pass(token)) place(token, "  ");
    text += token;
  }
  while (!comments.empty()) place(comments.begin()->first, "");
  return text;
}

}  // namespace ashlar
