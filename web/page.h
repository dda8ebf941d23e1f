#pragma once

#include "mirror.h"
#include "orders.h"
#include "renderer.h"
#include "ui/session.h"

namespace flagfall {

// The session as it lives in a browser page.
class Page {
public:
  explicit Page(bool visible);

  // The session, told the time.
  Session& session();
  Renderer& renderer() { return renderer_; }
  void setVisible(bool visible) { visible_ = visible; }

  // After a fact: draws first, and only then saves and sounds, so that neither delays a press.
  void respond();

private:
  TimeReading readTime() const;
  void show();

  bool visible_;
  Session session_;
  Renderer renderer_;
  Mirror mirror_;
  Screen shown_ = Screen::Face;
  Standing<bool> plain_{"showMirror"};
  Standing<bool> light_{"lightTheme"};
  Standing<Colour> background_{"background"};
  Standing<std::size_t> depth_{"historyDepth"};
  Standing<bool> awake_{"keepAwake"};
  Standing<bool> audible_{"audible"};
};

} // namespace flagfall
