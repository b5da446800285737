declare const __KIND__: "module";
