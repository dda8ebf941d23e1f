#pragma once

#include "clock/control.h"

#include <span>
#include <string_view>

// A control as fields and choices, so that the editor's screen need not know one method from another.
namespace flagfall {

// A stepper's view of one number in a control or a clock.
struct Field {
  std::string_view label;
  std::variant<Duration*, int*> value;
  std::int64_t least = 0; // milliseconds, or a count
  std::int64_t most = 0;
  std::int64_t step = 1;
  std::string_view whenZero;
};

Field timeField(std::string_view label, Duration& value, Duration most, Duration step, Duration least = 0ms);

std::span<const std::string_view> systemNames();
std::size_t systemOf(const Allotment& allotment);
std::string_view systemExplanation(std::size_t system);
void setSystem(Control& control, Player player, std::size_t system);

// Hourglass and per-move time have no increment, move count or further period.
bool takesPeriods(const Allotment& allotment);
bool takesAmounts(const Allotment& allotment);

std::span<const std::string_view> amountNames();
std::size_t amountKindOf(const Period& period);
void setAmountKind(Period& period, std::size_t kind);

// The fields point into `allotment`.
std::vector<Field> fieldsOfPeriod(Allotment& allotment, int index);
std::vector<Field> fieldsOfOvertime(Allotment& allotment);

void addPeriod(Allotment& allotment);
void removePeriod(Allotment& allotment, int index);

std::string_view rulesExplanation(RuleSet rules);

// After an edit: makes the rest of the control agree with it.
Control tidied(Control control, bool separately);

} // namespace flagfall
