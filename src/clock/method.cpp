#include "clock/method.h"

namespace flagfall {

Terms termsOf(const Method& method) {
  return std::visit([](const auto& kind) { return kind.terms(); }, method);
}

Duration earnedBy(const Method& method, Turn turn) {
  return std::visit([&](const auto& kind) { return kind.earned(turn); }, method);
}

Duration amountOf(const Method& method) {
  const Terms terms = termsOf(method);
  return terms.advance + terms.hold;
}

Method withAmount(Method method, Duration amount) {
  std::visit(
      [&](auto& kind) {
        if constexpr (requires { kind.amount; }) kind.amount = amount;
      },
      method);
  return method;
}

} // namespace flagfall
