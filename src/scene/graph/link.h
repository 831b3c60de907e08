// Lists of nodes, which a node leaves without knowing which it is in.
#ifndef NFI_SCENE_GRAPH_LINK_H
#define NFI_SCENE_GRAPH_LINK_H

#include <ninefold/core.h>

typedef struct nfi_scene_node nfi_scene_node;

// A node's place in one of the scene's lists. All zero: in none.
typedef struct nfi_link {
    struct nfi_link *next, **before;
    nfi_scene_node *node;
} nfi_link;

static inline void nfi_link_leave(nfi_link *link) {
    if (link->before) *link->before = link->next;
    if (link->next) link->next->before = link->before;
    *link = (nfi_link){0};
}

static inline void nfi_link_join(nfi_link *link, nfi_link **list, nfi_scene_node *node) {
    nfi_link_leave(link);
    *link = (nfi_link){*list, list, node};
    if (*list) (*list)->before = &link->next;
    *list = link;
}

#endif
