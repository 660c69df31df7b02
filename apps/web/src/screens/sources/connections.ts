import { useMutation, useQuery } from "@tanstack/react-query";
import { type Inputs, type Outputs, queryClient, trpc } from "../../api/trpc.ts";

export type Connection = Outputs["connections"]["list"][number];
type Draft = Inputs["connections"]["test"];
export type Settings = Draft["settings"];
type Http = Extract<Settings, { driver: "http" }>;

export const usualPorts: Partial<Record<Settings["driver"], string>> = { postgresql: "5432", mysql: "3306" };

const blank = {
  name: "",
  driver: "postgresql" as Settings["driver"],
  host: "",
  port: "5432",
  database: "",
  user: "",
  secret: "",
  tls: true,
  path: "",
  address: "",
  auth: "bearer" as Http["auth"]["by"],
  header: "",
  recordsAt: "",
  paging: "none" as Http["paging"]["by"],
  field: "",
  parameter: "",
  views: "",
  maxRows: "10000",
  seconds: "30",
};

/** The form, with the fields of every kind, so that a change of kind loses nothing. */
export type Typed = typeof blank;

export function typedOf(connection: Connection | null): Typed {
  if (!connection) return blank;

  const { name, settings } = connection;
  const own = { name, views: settings.views.join("\n") };
  const limits = { maxRows: String(settings.maxRows), seconds: String(settings.seconds) };

  if (settings.driver !== "http")
    return {
      ...blank,
      ...settings,
      ...own,
      ...limits,
      port: "port" in settings ? String(settings.port) : "",
    };

  const { by: auth, ...ofAuth } = settings.auth;
  const { by: paging, ...ofPaging } = settings.paging;
  return { ...blank, ...settings, ...own, ...limits, auth, ...ofAuth, paging, ...ofPaging };
}

/** The server drops the fields that the chosen kind does not have. */
export function draftOf({ name, secret, ...typed }: Typed, isNew: boolean): Draft {
  const { user, header, field, parameter } = typed;
  const settings = {
    ...typed,
    host: typed.host.trim(),
    port: Number(typed.port),
    auth: { by: typed.auth, user, header },
    paging: { by: typed.paging, field, parameter },
    views: [...new Set(typed.views.split("\n").flatMap((line) => line.trim() || []))],
    maxRows: Number(typed.maxRows),
    seconds: Number(typed.seconds),
  };

  return { name, settings, secret: isNew || secret ? secret : undefined };
}

export function placeOf({ settings }: Connection): string {
  if ("path" in settings) return settings.path;
  return "address" in settings ? settings.address : `${settings.host}:${settings.port}/${settings.database}`;
}

export function useConnections() {
  return useQuery(trpc.connections.list.queryOptions());
}

/** A mutation keeps what it was given, so one that was given a secret goes with its dialog. */
const inDialog = { meta: { failsInPlace: true }, gcTime: 0 };

function thenRefresh(onDone: () => void) {
  const onSuccess = () => queryClient.invalidateQueries(trpc.connections.pathFilter()).then(onDone);
  return { ...inDialog, onSuccess };
}

export function useSaveConnection(onDone: () => void) {
  return useMutation(trpc.connections.save.mutationOptions(thenRefresh(onDone)));
}

export function useRemoveConnection(onDone: () => void) {
  return useMutation(trpc.connections.remove.mutationOptions(thenRefresh(onDone)));
}

export function useTestConnection() {
  return useMutation(trpc.connections.test.mutationOptions(inDialog));
}
