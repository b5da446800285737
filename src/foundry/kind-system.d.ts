declare const __KIND__: "system";
