import "./api/no-eval.ts";
import "./theme/reset.css";
import "@mantine/core/styles.layer.css";
import "@mantine/notifications/styles.layer.css";
import "./theme/tokens.css";
import "./theme/base.css";

import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { queryClient } from "./api/trpc.ts";
import { LanguageProvider } from "./language/language.tsx";
import { theme } from "./theme/theme.ts";
import { Deferred } from "./ui/states.tsx";

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no root element");

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <LanguageProvider>
        <MantineProvider theme={theme} defaultColorScheme="auto">
          <Notifications position="bottom-left" />
          <Deferred>
            <App />
          </Deferred>
        </MantineProvider>
      </LanguageProvider>
    </QueryClientProvider>
  </StrictMode>,
);
