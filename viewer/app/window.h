#pragma once

#include <glm/vec2.hpp>

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct GLFWwindow;

namespace ashlar {

struct KeyPress {
  int key;  ///< a GLFW key code
  bool withControl;
  bool withShift;
};

/// What happened since the last look, apart from what the UI toolkit reads for itself.
struct Events {
  bool any = false;
  bool isCloseAsked = false;
  std::u32string typed;
  std::vector<KeyPress> keys;
  std::optional<std::string> droppedFile;
  std::vector<int> tappedKeys;  ///< pressed and released again, which the UI toolkit has yet to hear of
};

/// A window with a current OpenGL 3.3 context, and Dear ImGui attached to it.
class Window {
 public:
  /// Throws InputError if there is no display or no OpenGL 3.3.
  Window(std::optional<glm::ivec2> size, std::optional<float> uiScale);
  Window(const Window&) = delete;
  Window(Window&&) = delete;
  Window& operator=(const Window&) = delete;
  Window& operator=(Window&&) = delete;
  ~Window();

  [[nodiscard]] glm::ivec2 size() const;
  void setTitle(const std::string& title);

  Events pollEvents();
  /// Leaves them for the next poll. Only between frames, or the UI toolkit would lose some.
  [[nodiscard]] bool hasEvents() const;
  /// Sleeps until there is one.
  Events waitForEvents();

  /// Ends that sleep, from any thread.
  void wake();

  void beginFrame();
  void endFrame();

 private:
  void listen();
  void followScale();
  Events takeEvents();
  void releaseTappedKeys();

  std::shared_ptr<void> library_;
  std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
  Events events_;
  std::vector<int> keysToRelease_;
  std::string title_;
  std::atomic<bool> isWoken_ = false;
  std::optional<float> chosenScale_;
  glm::vec2 appliedScale_{0};
};

}  // namespace ashlar
