#pragma once

#include <glm/vec2.hpp>
#include <nlohmann/json.hpp>

#include <csignal>
#include <thread>

#include "core/io/document.h"
#include "tests/viewer/program.h"

namespace ashlar {

using nlohmann::json;
using std::chrono_literals::operator""ms;
using std::chrono_literals::operator""s;

/// Drives the real window with real X events. ctest runs these tests under Xvfb.
class Viewer : public testing::Test {
 protected:
  void open(std::string_view arguments = "") {
    xdotool("mousemove 640 715");

    std::filesystem::remove(folder_ / "state.json");
    process_ = start(
        folder_, fmt::format("exec env XDG_CONFIG_HOME=\"$PWD/config\" '{}' --size 1280x720 --state-file state.json {}",
                             ASHLAR_PROGRAM, arguments));
    waitUntil([](const json&) { return true; });
    // With no window manager, nothing else gives it the keyboard.
    xdotool("search --name Ashlar windowfocus");
  }

  void TearDown() override {
    xdotool("mouseup 1 mouseup 3");
    if (process_ != 0) killViewer();
  }

  void xdotool(std::string_view arguments) const {
    ASSERT_EQ(finish(start(folder_, fmt::format("xdotool {}", arguments))), 0);
  }

  /// Waits for the window to come to rest in a state that `wanted` accepts.
  template <class Predicate>
  const json& waitUntil(const Predicate& wanted) {
    for (int attempt = 0; attempt < 3000; ++attempt) {
      if (std::filesystem::exists(folder_ / "state.json")) {
        state_ = json::parse(readFile(folder_ / "state.json"));
        if (wanted(state_)) return state_;
      }
      std::this_thread::sleep_for(20ms);
    }
    for (const char* key : {"controls", "hasEffect", "settings"}) state_.erase(key);
    throw std::runtime_error("the window never came to the expected state; it is in " + state_.dump());
  }

  const json& waitFor(const char* pointer, const json& value) {
    return waitUntil([&](const json& state) { return state.at(json::json_pointer(pointer)) == value; });
  }

  /// Sends input, and waits until the window has drawn its answer.
  const json& send(std::string_view input) {
    xdotool(input);
    const auto sent = std::chrono::steady_clock::now().time_since_epoch().count();
    // A key that does nothing, in case the window has already dealt with it all and gone to sleep.
    xdotool("key Super_L");
    return waitUntil([&](const json& state) { return state["polled"] > sent; });
  }

  const json& moveToPixel(glm::dvec2 pixel) { return send(fmt::format("mousemove {:.0f} {:.0f}", pixel.x, pixel.y)); }

  const json& moveTo(const std::string& control, double across = 0.5) { return moveToPixel(within(control, across)); }

  const json& drag(glm::dvec2 from, glm::dvec2 to) {
    moveToPixel(from);
    send("mousedown 1");
    moveToPixel((from + to) / 2.0);
    moveToPixel(to);
    return send("mouseup 1");
  }

  /// A place in a control, given in shares of its width and height.
  [[nodiscard]] glm::dvec2 within(const std::string& control, double across, double down = 0.5) const {
    const std::array<double, 4> box = state_.at("controls").at(control);
    return {std::lerp(box[0], box[2], across), std::lerp(box[1], box[3], down)};
  }

  const json& typeAndEnter(std::string_view text) {
    send(fmt::format("type --delay 40 '{}'", text));
    return send("key Return");
  }

  /// As a crash would.
  void killViewer() {
    kill(process_, SIGKILL);
    waitForExit();
  }

  const json& click(const std::string& control) {
    moveTo(control);
    send("mousedown 1");
    return send("mouseup 1");
  }

  Image screenshot(const char* name) {
    xdotool("key p");
    waitUntil([&](const json& state) { return state["notice"].get<std::string>().ends_with(name); });
    return readImage(folder_ / name);
  }

  [[nodiscard]] const json& state() const { return state_; }
  [[nodiscard]] const Scratch& folder() const { return folder_; }
  [[nodiscard]] pid_t process() const { return process_; }
  int waitForExit() { return finish(std::exchange(process_, 0)); }

 private:
  Scratch folder_;
  pid_t process_ = 0;
  json state_;
};

}  // namespace ashlar
