#pragma once

#include "app/effect.h"

#include <emscripten.h>

#include <string_view>
#include <type_traits>

// Orders to the JavaScript shim, which queues them and carries them out when C++ returns.
namespace flagfall {

extern "C" {
EM_IMPORT(orderBegin) void orderBegin(const char* name);
EM_IMPORT(orderNumber) void orderNumber(double value);
EM_IMPORT(orderText) void orderText(const char* text, std::size_t length);
}

template <class Value> void addToOrder(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) {
    orderNumber(static_cast<double>(value));
  } else {
    const std::string_view text = value;
    orderText(text.data(), text.size());
  }
}

template <class... Values> void order(const char* name, const Values&... values) {
  orderBegin(name);
  (addToOrder(values), ...);
}

void carryOut(const Effect& effect);

// A standing order, sent only when it changes.
template <class Value> class Standing {
public:
  explicit Standing(const char* name) : name_(name) {}

  bool set(Value value) {
    if (sent_ == value) return false;
    sent_ = value;
    order(name_, value);
    return true;
  }

private:
  const char* name_;
  std::optional<Value> sent_;
};

} // namespace flagfall
