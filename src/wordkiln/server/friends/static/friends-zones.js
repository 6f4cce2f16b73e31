// Offers the browser's time zones under the field.
document
  .getElementById("zones")
  .append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
