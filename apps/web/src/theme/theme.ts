import { createTheme } from "@mantine/core";
import controls from "./controls.module.css";

/** Latin faces come first, so that digits and letters never fall to a Chinese font's. */
const fontFamily = [
  "-apple-system",
  "BlinkMacSystemFont",
  '"Segoe UI"',
  "Inter",
  "Roboto",
  '"Helvetica Neue"',
  "Arial",
  '"PingFang SC"',
  '"Microsoft YaHei UI"',
  '"Microsoft YaHei"',
  '"Noto Sans CJK SC"',
  '"Noto Sans SC"',
  "sans-serif",
].join(", ");

const dialog = {
  classNames: { content: controls.dialog, header: controls.dialogHeader, title: controls.dialogTitle },
  defaultProps: {
    padding: 20,
    overlayProps: { backgroundOpacity: 0.35 },
    transitionProps: { duration: 120 },
  },
};

export const theme = createTheme({
  fontFamily,
  headings: { fontFamily, fontWeight: "600" },
  fontSizes: { xs: "12px", sm: "13px", md: "14px", lg: "16px", xl: "20px" },
  radius: { xs: "3px", sm: "4px", md: "6px", lg: "10px", xl: "14px" },
  defaultRadius: "md",
  cursorType: "pointer",
  respectReducedMotion: true,
  black: "#1c1d21",
  primaryColor: "accent",
  primaryShade: { light: 7, dark: 6 },

  // biome-ignore format: each scale reads as one row
  colors: {
    accent: ["#eef0fb", "#dde1f8", "#bec7f6", "#aab5f5", "#9ba9f5", "#6f80e0", "#4f62d3", "#3b4fbf", "#3142a5", "#283688"],
    gray: ["#f8f8f6", "#f2f2ef", "#e7e6e2", "#deddd8", "#d3d2cd", "#a3a4a8", "#65676f", "#4b4d55", "#33353b", "#1c1d21"],
    dark: ["#e9eaed", "#b8bac2", "#989ba5", "#6d707a", "#3c3f47", "#2a2c32", "#212328", "#191a1e", "#151619", "#121316"],
  },

  components: {
    Button: { classNames: { root: controls.button, section: controls.buttonSection } },
    ActionIcon: { classNames: { root: controls.iconButton }, defaultProps: { variant: "subtle" } },
    Input: { classNames: { wrapper: controls.inputWrapper, input: controls.input } },
    InputWrapper: {
      classNames: { label: controls.label, description: controls.note, error: controls.note },
      defaultProps: { inputWrapperOrder: ["label", "input", "description", "error"] },
    },
    Menu: {
      classNames: { dropdown: controls.floating, item: controls.menuItem },
      defaultProps: {
        position: "bottom-end",
        withInitialFocusPlaceholder: false,
        transitionProps: { duration: 0 },
      },
    },
    Popover: { classNames: { dropdown: controls.floating } },
    Notification: { classNames: { root: controls.floating } },
    Modal: { ...dialog, defaultProps: { ...dialog.defaultProps, radius: "lg", yOffset: "7vh" } },
    Drawer: { ...dialog, defaultProps: { ...dialog.defaultProps, position: "right" } },
    Tooltip: {
      classNames: { tooltip: controls.tooltip },
      defaultProps: { multiline: true, openDelay: 250, events: { hover: true, focus: true, touch: true } },
    },
  },
});
