#pragma once

#include <string>

namespace flagfall {

// What the browser has reported about itself.
struct Device {
  std::string address; // of the app, with no query or fragment
  int minutesAheadOfUtc = 0;
  int quarterTurns = 0; // of the screen, from the device's natural way up
  int batteryPercent = 100;
  bool charging = true;
  bool landscape = false;
  bool secure = true;
  bool hasKeyboard = false;
  bool reducedMotion = false;
  bool canVibrate = false;
  bool canSpeak = false;
  bool canShare = false;
  bool canShareFiles = false;
  bool canFullScreen = false;
  bool fullScreen = false;
  bool canInstall = false;
  bool installed = false;
  bool maySleep = false; // a wake lock was asked for and is not held
  bool readyOffline = false;
  bool updateWaiting = false;
  bool updateActive = false; // the next load runs the new version

  bool lowBattery() const { return !charging && batteryPercent <= 15; }
  bool operator==(const Device&) const = default;
};

} // namespace flagfall
